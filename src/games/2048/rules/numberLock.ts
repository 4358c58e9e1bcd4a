// A vault's lock: a 2048 position in which a target must be made within a few moves.
import type { Direction } from '../../../engine/core/input';
import { at, minBy, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { DIRECTIONS, emptyBoard, highest, withPiece, type Board } from './board';
import { arrivalOn, rollSpawn, isStuck, makeMove, type Draw, type Move } from './move';

export interface NumberLock {
  board: Board;
  target: number;
  moveLimit: number;
  /** The number that appears after each move, so the same moves always end the same way. */
  draws: Draw[];
}

export interface Attempt {
  board: Board;
  movesLeft: number;
  status: 'playing' | 'open' | 'failed';
}

/** A vault is kept only if sliding at random opens it no more often than this. */
export const LUCKIEST_ODDS = 1 / 50;

const SIZE = 4;
const TARGETS = [512, 1024, 2048];

/** `rungs` merges lead to the target, and the other moves line them up. `fillers` small numbers are in the way. */
const RECIPES = [
  { moveLimit: 5, rungs: 4, fillers: 2 },
  { moveLimit: 6, rungs: 4, fillers: 3 },
  { moveLimit: 6, rungs: 5, fillers: 2 },
  { moveLimit: 7, rungs: 5, fillers: 2 },
];

export function generateLock(random: Random): NumberLock {
  const { moveLimit, rungs, fillers } = random.pick(RECIPES);
  const target = random.pick(TARGETS);
  // Half the target, a quarter, and so on, with the smallest twice: the eye can follow that ladder.
  const ladder = range(rungs).map((rung) => target >> (rung + 1));
  const values = [...ladder, at(ladder, -1), ...range(fillers).map((index) => 2 << (index % 2))];
  for (;;) {
    const board = values.reduce(
      (partial, value) => withPiece(partial, arrivalOn(partial, { value, share: random.next() })),
      emptyBoard(SIZE),
    );
    const lock = { board, target, moveLimit, draws: range(moveLimit).map(() => rollSpawn(random)) };
    const { odds, shortest } = explore(lock, startAttempt(lock));
    if (shortest && shortest.length >= moveLimit - 1 && odds <= LUCKIEST_ODDS) return lock;
  }
}

export function startAttempt({ board, moveLimit }: NumberLock): Attempt {
  return { board, movesLeft: moveLimit, status: 'playing' };
}

/** Null, at no cost, if the direction is blocked or the attempt is over. */
export function tryMove(
  { draws, moveLimit, target }: NumberLock,
  attempt: Attempt,
  direction: Direction,
): { attempt: Attempt; move: Move } | null {
  if (attempt.status !== 'playing') return null;
  const move = makeMove(attempt.board, direction, at(draws, moveLimit - attempt.movesLeft));
  if (!move) return null;
  const [board, movesLeft] = [move.board, attempt.movesLeft - 1];
  const isOver = movesLeft === 0 || isStuck(board);
  const status = highest(board) >= target ? 'open' : isOver ? 'failed' : 'playing';
  return { attempt: { board, movesLeft, status }, move };
}

/** The fewest moves that open a lock, from its start or from part way. Null if none do. */
export function solveLock(lock: NumberLock, attempt = startAttempt(lock)): Direction[] | null {
  return explore(lock, attempt).shortest;
}

/** The exact odds that an attempt opens it, if each move is any of those that change the board. */
export function oddsByChance(lock: NumberLock): number {
  return explore(lock, startAttempt(lock)).odds;
}

function explore(lock: NumberLock, attempt: Attempt): { odds: number; shortest: Direction[] | null } {
  if (attempt.status === 'open') return { odds: 1, shortest: [] };
  if (attempt.status === 'failed' || mergesNeeded(lock.target, attempt.board) > attempt.movesLeft)
    return { odds: 0, shortest: null };

  const ways: Direction[][] = [];
  let [choices, sumOfOdds] = [0, 0];
  for (const direction of DIRECTIONS) {
    const next = tryMove(lock, attempt, direction);
    if (!next) continue;
    const { odds, shortest } = explore(lock, next.attempt);
    choices++;
    sumOfOdds += odds;
    if (shortest) ways.push([direction, ...shortest]);
  }
  return { odds: sumOfOdds / choices, shortest: minBy(ways, (way) => way.length) ?? null };
}

/** The rungs between the target and the highest pair. Each takes a move, as a number merges once in one. */
function mergesNeeded(target: number, board: Board): number {
  let [present, paired] = [0, 2];
  for (const values of board) {
    for (const value of values) {
      paired |= present & value;
      present |= value;
    }
  }
  return Math.clz32(paired) - Math.clz32(target);
}
