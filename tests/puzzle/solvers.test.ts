import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/games/2048/rules/board';
import { isStuck, slide } from '../../src/games/2048/rules/move';
import { outcomeOf, play, SIZES, startRound } from '../../src/games/2048/rules/round';
import { AnySizeSearch } from '../../src/games/2048/solvers/anySizeSearch';
import { expectimax } from '../../src/games/2048/solvers/expectimax';
import { greedy } from '../../src/games/2048/solvers/greedy';
import { PackedSearch } from '../../src/games/2048/solvers/packedSearch';
import { playOut } from '../../src/games/2048/solvers/solvers';
import { boardFrom, randomBoards } from './boards';
import { naiveSlide } from './naive';

function greedyByTheBook(board) {
  const [left, up, right, down] = DIRECTIONS.map((direction) => {
    const { board: after, merged, hasMoved } = naiveSlide(board, direction);
    const free = after.flat().filter((value) => value === 0).length;
    return hasMoved ? merged.reduce((sum, value) => sum + 2 * Math.log2(value), free) : -1;
  });
  if (left >= 0 || up >= 0) return left >= up ? 'left' : 'up';
  return right >= 0 ? 'right' : down >= 0 ? 'down' : null;
}

test.each([
  ['left on a tie', '. . .\n . 2 .\n . . .', 'left'],
  ['up for a larger merge', '2 2 8\n . . 8\n . . .', 'up'],
  ['two small merges over one larger', '2 2 8\n 4 4 8\n . . .', 'left'],
  ['right when left and up are blocked', '2 4 .\n 4 . .\n . . .', 'right'],
  ['down last', '2 4 2\n . . .\n . . .', 'down'],
  ['nothing on a lost board', '2 4 2\n 4 2 4\n 2 4 2', null],
])('greedy takes %s', (_, text, direction) => {
  expect(greedy(boardFrom(text)).direction).toBe(direction);
});

test.each(SIZES)('greedy follows its rule on random boards of size %i', (size) => {
  for (const board of randomBoards(size, 300)) expect(greedy(board).direction).toBe(greedyByTheBook(board));
});

test('the packed search finds what the plain one does', () => {
  const packed = new PackedSearch();
  for (const board of randomBoards(4, 60)) {
    for (const direction of DIRECTIONS.filter((it) => slide(board, it))) {
      for (const depth of [0, 1]) {
        const plain = new AnySizeSearch(board, Infinity).clutterAfter(direction, depth);
        // The tables round each of eight lines down.
        expect(packed.start(board, Infinity).clutterAfter(direction, depth) / plain).toBeCloseTo(1, 2);
      }
    }
  }
});

test.each(SIZES)('on size %i, expectimax gives an open move within its budget', (size) => {
  for (const board of randomBoards(size, 40)) {
    const { direction, nodes } = expectimax(board, 2000);
    expect(direction ? slide(board, direction) !== null : isStuck(board)).toBe(true);
    // It finishes the moves that it is in the middle of.
    expect(nodes).toBeLessThan(2100);
  }
});

test('advice does not depend on what was asked before', () => {
  const boards = randomBoards(4, 30);
  const advise = (board) => expectimax(board, 20_000);
  expect(boards.toReversed().map(advise).toReversed()).toEqual(boards.map(advise));
});

test('expectimax merges numbers too high for its tables', () => {
  const board = boardFrom(`
    32768 32768 8 2
    4     2     4 8
    2     4     8 2
    4     2     4 .`);
  expect(slide(board, expectimax(board).direction).board.flat()).toContain(65536);
});

test('a game is played until no move is left, and expectimax far outlasts greedy', () => {
  const [byGreedy, byExpectimax] = [greedy, (board) => expectimax(board, 500)].map((solver) =>
    playOut('check', solver),
  );
  expect(byGreedy.moves).toBeGreaterThan(50);
  expect(byExpectimax.score).toBeGreaterThan(3 * byGreedy.score);
});

test.each([
  { size: 3, target: 256, budget: 5000 },
  { size: 4, target: 2048, budget: 20_000 },
  { size: 5, target: 2048, budget: 300 },
  { size: 8, target: 512, budget: 300 },
])('on size $size, expectimax makes $target on $budget nodes a move', ({ size, target, budget }) => {
  let round = startRound('check', { size, target });
  while (!outcomeOf(round)) round = play(round, expectimax(round.board, budget).direction).round;
  expect(outcomeOf(round)).toBe('won');
});
