import { counted } from '../../engine/core/text';
import { PUZZLE_SOUNDS } from '../../games/2048/puzzleSounds';
import type { NumberLock } from '../../games/2048/rules/numberLock';
import { BoardView } from '../../games/2048/view/boardView';
import type { LockLook } from '../../objects/looks';
import type { NumberAttempt } from './numberLock';

/** px */
const BOARD_SIDE = 380;

export const numberLockLook: LockLook<NumberLock, NumberAttempt> = {
  view({ target }, first, palette) {
    const board = new BoardView(palette, first.board, BOARD_SIDE);
    return {
      title: `Make ${target}`,
      help: 'Equal numbers merge. Tries are free.',
      verb: 'slide',
      element: board.element,
      show(attempt) {
        if (attempt.lastMove) board.play(attempt.lastMove);
        else board.show(attempt.board);
        const statuses = {
          playing: `${counted(attempt.movesLeft, 'move')} left`,
          failed: 'Out of moves. Tries are free.',
          open: 'It opens!',
        };
        return statuses[attempt.status];
      },
    };
  },
  soundOf: ({ lastMove }) =>
    lastMove && (lastMove.merges.length > 0 ? PUZZLE_SOUNDS.merge : PUZZLE_SOUNDS.slide),
};
