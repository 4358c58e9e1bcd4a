import { DIRECTIONS } from '../../src/games/2048/rules/board';
import { play, STANDARD, startRound } from '../../src/games/2048/rules/round';
import { clutterOfLine, INNER, RIM } from '../../src/games/2048/solvers/clutter';
import { expectimax } from '../../src/games/2048/solvers/expectimax';
import { naiveSlide } from '../../tests/puzzle/naive';
import { cpuTime, median, sum } from './measure';

const REPEATS = 5;

/** Every twentieth board of one game, from its middle. */
function sampleBoards() {
  const boards = [];
  let round = startRound('bench', STANDARD);
  while (round.moves < 1500) {
    const { direction } = expectimax(round.board, 5000);
    if (!direction) break;
    round = play(round, direction).round;
    if (round.moves > 500 && round.moves % 20 === 0) boards.push(round.board);
  }
  return boards;
}

function naiveClutter(board) {
  const ranks = Uint8Array.from(board.flat().map((value) => value && Math.log2(value)));
  const weights = [RIM, INNER, INNER, RIM];
  return sum(
    weights.map(
      (it, line) => clutterOfLine(ranks, line * 4, 1, 4, it) + clutterOfLine(ranks, line, 4, 4, it),
    ),
  );
}

/** Expectimax on arrays of arrays, with the same evaluation but no tables and no cache. Gives its nodes. */
function naiveSearch(start, deepest) {
  let nodes = 0;
  const best = (board, depth) => {
    nodes += DIRECTIONS.length;
    const slides = DIRECTIONS.map((direction) => naiveSlide(board, direction)).filter(
      ({ hasMoved }) => hasMoved,
    );
    return Math.min(...slides.map((it) => (depth > 0 ? expected(it.board, depth) : naiveClutter(it.board))));
  };
  const expected = (board, depth) => {
    const after = (row, column, value) => best(board.with(row, board[row].with(column, value)), depth - 1);
    const means = board.flatMap((values, row) =>
      values.flatMap((value, column) =>
        value ? [] : 0.9 * after(row, column, 2) + 0.1 * after(row, column, 4),
      ),
    );
    return sum(means) / means.length;
  };
  best(start, deepest);
  return nodes;
}

/** Millions of nodes in a second of the processor's time. */
function speedOf(boards, search) {
  const speeds = Array.from({ length: REPEATS }, () => {
    let nodes = 0;
    const time = cpuTime(() => (nodes = sum(boards.map(search))));
    return nodes / time / 1000;
  });
  return median(speeds);
}

export async function benchPuzzle() {
  const boards = sampleBoards();
  const packed = speedOf(boards, (board) => expectimax(board).nodes);
  const naive = speedOf(boards, (board) => naiveSearch(board, 1));
  console.log(`  Expectimax on ${boards.length} boards of 4×4, the median of ${REPEATS} runs:`);
  console.log(`  row tables and cache: ${packed.toFixed(1)} million nodes/s`);
  console.log(
    `  naive arrays: ${naive.toFixed(2)} million nodes/s, ${Math.round(packed / naive)} times slower`,
  );
}
