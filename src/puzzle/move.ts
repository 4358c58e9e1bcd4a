import { at } from '../engine/core/lists';
import type { Random } from '../engine/core/random';
import { freeCells, withPiece, type Board, type Direction, type Piece } from '../games/2048/rules/board';
import { slide, type Slide } from '../games/2048/rules/move';

/** The odds that a new number is a 4, not a 2. */
export const ODDS_OF_FOUR = 0.1;

/** A number that is yet to appear. */
export interface Draw {
  value: number;
  /** Which free cell it takes, from 0 for the first to just under 1 for the last. */
  share: number;
}

/** A slide and the number that followed it. `board` holds both. */
export interface Move extends Slide {
  arrival: Piece;
}

export function draw(random: Random): Draw {
  return { value: random.chance(ODDS_OF_FOUR) ? 4 : 2, share: random.next() };
}

/** Where a draw lands. The board must have a free cell, as it has after any slide. */
export function arrivalOn(board: Board, { value, share }: Draw): Piece {
  const free = freeCells(board);
  const { column, row } = at(free, Math.floor(share * free.length));
  return { column, row, value };
}

/** Null if the direction is blocked. */
export function makeMove(board: Board, direction: Direction, next: Draw): Move | null {
  const slid = slide(board, direction);
  if (!slid) return null;
  const arrival = arrivalOn(slid.board, next);
  const { trips, merges } = slid;
  return { direction, trips, merges, arrival, board: withPiece(slid.board, arrival) };
}
