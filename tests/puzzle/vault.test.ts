import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { DIRECTIONS, highest } from '../../src/games/2048/rules/board';
import {
  generateLock,
  LUCKIEST_ODDS,
  oddsByChance,
  solveLock,
  startAttempt,
  tryMove,
} from '../../src/games/2048/rules/numberLock';

const vaultFor = (number) => generateLock(stream(`vault${number}`));
const VAULTS = range(200).map(vaultFor);

function after(vault, directions) {
  return directions.reduce(
    (attempt, direction) => tryMove(vault, attempt, direction).attempt,
    startAttempt(vault),
  );
}

/** Tries every sequence of moves, with none of the solver's short cuts. */
function oddsOf(vault, attempt) {
  if (attempt.status !== 'playing') return attempt.status === 'open' ? 1 : 0;
  const turns = DIRECTIONS.flatMap((direction) => tryMove(vault, attempt, direction) ?? []);
  return turns.reduce((sum, turn) => sum + oddsOf(vault, turn.attempt), 0) / turns.length;
}

test('every vault opens within its limit of 5 to 8 moves, with at most one to spare', () => {
  for (const vault of VAULTS) {
    const { status, movesLeft, board } = after(vault, solveLock(vault));
    expect([5, 6, 7, 8]).toContain(vault.moveLimit);
    expect({ status, highest: highest(board) }).toEqual({ status: 'open', highest: vault.target });
    expect(movesLeft).toBeLessThanOrEqual(1);
  }
});

test('a vault rarely opens by chance', () => {
  for (const vault of VAULTS) expect(oddsByChance(vault)).toBeLessThanOrEqual(LUCKIEST_ODDS);
  for (const vault of VAULTS.slice(0, 5))
    expect(oddsByChance(vault)).toBeCloseTo(oddsOf(vault, startAttempt(vault)), 10);
});

test('a vault is plain data that a seed decides', () => {
  expect(JSON.parse(JSON.stringify(vaultFor(0)))).toEqual(VAULTS[0]);
  expect(new Set(VAULTS.map(({ board }) => String(board))).size).toBe(VAULTS.length);
});

test('a vault can be solved from part way', () => {
  const [vault] = VAULTS;
  const [first, ...rest] = solveLock(vault);
  expect(solveLock(vault, after(vault, [first]))).toEqual(rest);
});

test('a blocked move is free, and the last move that does not open it ends the attempt', () => {
  const draws = range(2).map(() => ({ value: 2, share: 0 }));
  const vault = {
    board: [
      [8, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
    target: 16,
    moveLimit: 2,
    draws,
  };
  expect(tryMove(vault, startAttempt(vault), 'left')).toBeNull();
  expect(after(vault, ['right'])).toMatchObject({ status: 'playing', movesLeft: 1 });
  const failed = after(vault, ['right', 'down']);
  expect(failed.status).toBe('failed');
  expect(tryMove(vault, failed, 'up')).toBeNull();
  expect(solveLock(vault)).toBeNull();
});
