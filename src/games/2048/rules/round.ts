import type { Direction } from '../../../engine/core/input';
import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { checksumOf, seedKey } from '../../../engine/core/text';
import { emptyBoard, highest, valueOf, withPiece, type Board } from './board';
import { arrivalOn, rollSpawn, isStuck, makeMove, type Move } from './move';

/** One game of 2048, as plain data. */
export interface Round {
  seed: string;
  target: number;
  board: Board;
  score: number;
  moves: number;
  /** Whether the target was reached, and the winner chose to go on. */
  playsOn: boolean;
  /** A solver has moved it, so it sets no best score. */
  isAided: boolean;
}

export function startRound(seed: string, { size, target }: Setup): Round {
  const random = stream(seed, '2048', 'start');
  const addTwo = (board: Board): Board =>
    withPiece(board, arrivalOn(board, { value: 2, share: random.next() }));
  return {
    seed,
    target,
    board: addTwo(addTwo(emptyBoard(size))),
    score: 0,
    moves: 0,
    playsOn: false,
    isAided: false,
  };
}

/** Null if the direction is blocked. The new number is seeded by the count of moves, so undo cannot reroll it. */
export function play(round: Round, direction: Direction): { round: Round; move: Move } | null {
  const move = makeMove(round.board, direction, rollSpawn(stream(round.seed, '2048', round.moves)));
  if (!move) return null;
  const score = move.merges.reduce((sum, { value }) => sum + value, round.score);
  return { round: { ...round, board: move.board, score, moves: round.moves + 1 }, move };
}

export function outcomeOf({ board, target, playsOn }: Round): 'won' | 'lost' | null {
  if (!playsOn && highest(board) >= target) return 'won';
  return isStuck(board) ? 'lost' : null;
}

/** The number to make next: the target, or for a winner who plays on, twice the highest. */
export function goalOf({ board, target, playsOn }: Round): number {
  return playsOn ? 2 * highest(board) : target;
}

/** Equal for two rounds that will go on alike. */
export function hashOf({ seed, target, board, score, moves, playsOn }: Round): string {
  return checksumOf(JSON.stringify([seedKey(seed), target, board, score, moves, playsOn]));
}

/** What is chosen before a round begins. */
export interface Setup {
  size: number;
  target: number;
}

export const STANDARD: Readonly<Setup> = { size: 4, target: 2048 };

export const SIZES = [3, 4, 5, 6, 7, 8];

/** From 16 to 1,048,576, which takes nearly half a million moves. */
const TARGET_RANKS = { lowest: 4, highest: 20 };

/** The targets that a board can hold. At its fullest it is a ladder of numbers that ends in two 4s. */
export function targetsFor(size: number): number[] {
  const top = Math.min(size * size + 1, TARGET_RANKS.highest);
  return range(top + 1)
    .slice(TARGET_RANKS.lowest)
    .map(valueOf);
}

/** The setup with its target lowered, if need be, to one that the board can hold. */
export function feasible({ size, target }: Setup): Setup {
  return { size, target: Math.min(target, Math.max(...targetsFor(size))) };
}
