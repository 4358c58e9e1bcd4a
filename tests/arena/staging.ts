import { tick } from '../../src/games/arena/rules/arenaTick';
import { SPACING, widthOf } from '../../src/games/arena/rules/arenaTuning';
import { emptyArena } from '../../src/games/arena/rules/match';
import { createSnake } from '../../src/games/arena/rules/snake';
import { admit } from '../../src/games/arena/rules/snakeSpawning';

export const pointing = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });

/** An Arena in which snakes are placed by hand, and no bots come in. */
export function stage(seed = 'stage') {
  const arena = emptyArena(seed);
  return {
    arena,

    place({ x = 0, y = 0, angle = 0, length = 10, brain = null }) {
      return admit(arena, createSnake({ x, y }, pointing(angle), length, widthOf(length) * SPACING), brain);
    },

    /** Gives the events. */
    run: (ticks) => Array.from({ length: ticks }, () => tick(arena)).flat(),

    /** Gives the first death within so many ticks. */
    runToDeath(ticks) {
      for (let count = 0; count < ticks; count++) {
        const death = tick(arena).find(({ kind }) => kind === 'death');
        if (death) return death;
      }
      return null;
    },
  };
}
