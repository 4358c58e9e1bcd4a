import * as v from 'valibot';
import { DIRECTION_ACTIONS } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import type { LockType } from '../../engine/definitions';
import type { Move } from '../../games/2048/rules/move';
import {
  generateLock,
  solveLock,
  startAttempt,
  tryMove,
  type Attempt,
  type NumberLock,
} from '../../games/2048/rules/numberLock';

/** The last move is only there to be shown, and is not saved. */
export type NumberAttempt = Attempt & { lastMove?: Move };

const Whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const BoardSchema = v.array(v.array(Whole));

/** A 2048 position, in which a number has to be made within a few moves. */
export const numberLock: LockType<NumberLock, NumberAttempt> = {
  lockSchema: v.object({
    board: BoardSchema,
    target: Whole,
    moveLimit: Whole,
    draws: v.array(v.object({ value: Whole, share: v.number() })),
  }),
  attemptSchema: v.object({
    board: BoardSchema,
    movesLeft: Whole,
    status: v.picklist(['playing', 'open', 'failed']),
  }),
  generate: generateLock,
  begin: startAttempt,
  work(lock, attempt, pressed) {
    const direction = keysOf(DIRECTION_ACTIONS).find((it) => pressed.has(DIRECTION_ACTIONS[it]));
    const made = direction && tryMove(lock, attempt, direction);
    return made ? { ...made.attempt, lastMove: made.move } : null;
  },
  isOpen: ({ status }) => status === 'open',
  solve: (lock, attempt) =>
    solveLock(lock, attempt)
      ?.slice(0, 1)
      .map((direction) => DIRECTION_ACTIONS[direction]) ?? null,
  report: ({ board }) => ({ board: board.map((row) => [...row]) }),
};
