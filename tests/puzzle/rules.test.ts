import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import {
  DIRECTIONS,
  emptyBoard,
  freeCells,
  valueAt,
  valueOf,
  withPiece,
} from '../../src/games/2048/rules/board';
import { slide } from '../../src/games/2048/rules/move';
import {
  feasible,
  goalOf,
  hashOf,
  outcomeOf,
  play,
  SIZES,
  STANDARD,
  startRound,
  targetsFor,
} from '../../src/games/2048/rules/round';
import { buildRowTable } from '../../src/games/2048/solvers/packedSearch';
import { boardFrom, randomBoards } from './boards';
import { naiveRow, naiveSlide } from './naive';

const roundOn = (text) => ({ ...startRound('test', STANDARD), board: boardFrom(text) });
const sorted = (values) => values.toSorted((a, b) => a - b);
const unpacked = (row) => range(4).map((cell) => valueOf((row >> (4 * cell)) & 15));

test('every 4-cell row, with numbers up to 131072, slides as the naive rule says', () => {
  const values = range(18).map(valueOf);
  const blank = emptyBoard(4);
  const wrong = range(18 ** 4)
    .map((index) => [1, 18, 18 ** 2, 18 ** 3].map((place) => values[Math.floor(index / place) % 18]))
    .filter(
      (row) => String(slide(blank.with(0, row), 'left')?.board[0] ?? row) !== String(naiveRow(row).row),
    );
  expect(wrong).toEqual([]);
});

test("the solver's table agrees with the naive rule on every row whose result it can hold", () => {
  const table = buildRowTable();
  const wrong = range(0x10000).filter((packed) => {
    const row = unpacked(packed);
    const [toLeft, toRight] = [naiveRow(row).row, naiveRow(row.toReversed()).row.toReversed()];
    if (toLeft.includes(65536)) return false;
    return String([unpacked(table[packed]), unpacked(table[packed] >>> 16)]) !== String([toLeft, toRight]);
  });
  expect(wrong).toEqual([]);
});

test.each(SIZES)('random boards of size %i slide as the naive rule says, in all four directions', (size) => {
  for (const board of randomBoards(size, 150)) {
    for (const direction of DIRECTIONS) {
      const [slid, naive] = [slide(board, direction), naiveSlide(board, direction)];
      expect(slid && { board: slid.board, merged: sorted(slid.merges.map(({ value }) => value)) }).toEqual(
        naive.hasMoved ? { board: naive.board, merged: sorted(naive.merged) } : null,
      );
    }
  }
});

test("a slide's trips carry every number from the old board to the new", () => {
  const pile = (size, pieces) =>
    pieces.reduce(
      (board, piece) => withPiece(board, { ...piece, value: valueAt(board, piece) + piece.value }),
      emptyBoard(size),
    );
  for (const board of SIZES.flatMap((size) => randomBoards(size, 20))) {
    for (const { trips, board: after } of DIRECTIONS.flatMap((direction) => slide(board, direction) ?? [])) {
      expect(
        pile(
          board.length,
          trips.map(({ from, value }) => ({ ...from, value })),
        ),
      ).toEqual(board);
      expect(
        pile(
          board.length,
          trips.map(({ to, value }) => ({ ...to, value })),
        ),
      ).toEqual(after);
    }
  }
});

test.each(SIZES)('a round of size %i starts with two 2s', (size) => {
  for (const seed of range(30))
    expect(startRound(`s${seed}`, { size, target: 64 }).board.flat().filter(Boolean)).toEqual([2, 2]);
});

test('a blocked move adds nothing', () => {
  const round = roundOn(`
    2 4 .
    8 . .
    . . .`);
  expect(play(round, 'left')).toBeNull();
  expect(play(round, 'up')).toBeNull();
  expect(freeCells(play(round, 'right').round.board)).toHaveLength(5);
});

test('a move scores what it merged, and adds a 2 nine times in ten, on any free cell alike', () => {
  const round = roundOn(`
    4 4 .
    8 8 2
    2 4 8`);
  const turns = range(3000).map((moves) => play({ ...round, moves }, 'left'));
  const shareOf = (isCounted) => turns.filter(({ move }) => isCounted(move.arrival)).length / turns.length;
  expect(turns[0].round.score).toBe(24);
  expect(shareOf(({ value }) => value === 2)).toBeCloseTo(0.9, 1);
  expect(shareOf(({ value }) => value === 2 || value === 4)).toBe(1);
  for (const [column, row] of [
    [1, 0],
    [2, 0],
    [2, 1],
  ])
    expect(shareOf((arrival) => arrival.column === column && arrival.row === row)).toBeCloseTo(1 / 3, 1);
});

test('a full board is lost only when no merge is left', () => {
  expect(outcomeOf(roundOn('2 4 2\n 4 2 4\n 2 4 2'))).toBe('lost');
  expect(outcomeOf(roundOn('2 4 2\n 4 2 4\n 2 8 8'))).toBeNull();
  expect(outcomeOf(roundOn('2 4 2\n 4 2 8\n 2 4 8'))).toBeNull();
});

test('the target wins, even with no move left, and a winner may play on', () => {
  const won = roundOn('2048 . .\n . . .\n . . 2');
  expect(outcomeOf(won)).toBe('won');
  expect(outcomeOf({ ...won, playsOn: true })).toBeNull();
  expect(goalOf({ ...won, playsOn: true })).toBe(4096);
  expect(outcomeOf(roundOn('2048 4 2\n 4 2 4\n 2 4 2'))).toBe('won');
});

test('only targets that the board can hold are offered', () => {
  expect(targetsFor(3).at(-1)).toBe(1024);
  expect(targetsFor(4).at(-1)).toBe(131072);
  expect(feasible({ size: 3, target: 2048 })).toEqual({ size: 3, target: 1024 });
});

test('a seed gives one game, whatever its case and spacing', () => {
  const hashFor = (seed) =>
    hashOf(
      range(40).reduce(
        (round, move) => play(round, DIRECTIONS[move % 4])?.round ?? round,
        startRound(seed, STANDARD),
      ),
    );
  expect(hashFor('Blue Moon')).toBe(hashFor('bluemoon'));
  expect(hashFor('bluemoon')).not.toBe(hashFor('redmoon'));
});
