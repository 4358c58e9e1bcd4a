import type { Beats } from '../../segment';
import { HIGHEST_SUMMIT } from '../../levels';
import { above, endOf } from '../../plot';
import { crag, stairs } from '../../shapes';

export const EASY: Beats = {
  /** Up one steep side and down the other. */
  peak: {
    low: [0, 4],
    rise: [0, 2],
    odds: 2,
    draw(plot, { low, high, roll }) {
      const summit = Math.min(high + roll(5, 7), HIGHEST_SUMMIT);
      stairs(plot, low, summit, 2, () => roll(1, 2));
      plot.ground(2, summit);
      stairs(plot, summit, high, 2, () => roll(1, 2));
    },
  },

  /** A steep slope with a shelf to rest on, and a spur at its top. */
  scree: {
    low: [0, 4],
    rise: [3, 6],
    draw(plot, { low, high, roll }) {
      const shelf = low + roll(1, 2);
      plot.battleground(plot.ground(roll(5, 6), shelf));
      stairs(plot, shelf, high + 1, 2, () => roll(1, 2));
      plot.ground(2, high + 1);
    },
  },

  /** A pass between two slopes, with a crag above it that crumbling ledges lead to. */
  saddle: {
    low: [3, 7],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const level = Math.max(0, low - 4);
      stairs(plot, low, level, 2, () => 2);
      const floor = plot.ground(roll(7, 9), level);
      stairs(plot, level, high, 2, () => roll(1, 2));
      const step = plot.crumbling({ x: floor.x, width: 2, level: low + 1 });
      plot.nook(crag(plot, { x: endOf(step) + 2, width: 4, level: low + roll(2, 3) }));
      plot.battleground(floor);
    },
  },

  /** Level ground below a horn of rock, from which a crag can be reached. */
  lookout: {
    low: [0, 4],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const field = plot.ground(roll(7, 8), low);
      const top = low + roll(4, 5);
      stairs(plot, low, top, 2, () => 1);
      plot.ground(2, top);
      stairs(plot, top, high, 2, () => roll(1, 2));
      plot.nook(crag(plot, { x: endOf(field) - 6, width: roll(4, 5), level: top + 2 }));
      plot.battleground(field);
    },
  },

  /** A cliff that leans over a cave, with a boulder to climb it from. */
  overhang: {
    low: [0, 4],
    rise: [4, 5],
    draw(plot, { low, high, roll }) {
      plot.ground(1, low + 1);
      plot.ground(2, high - 2);
      plot.ground(1, low + 1);
      plot.ground(2, low);
      const cliff = plot.ground(roll(5, 6), high);
      plot.hollow({ ...cliff, width: 2, level: low }, high - low - 1);
      plot.nook(plot.hollow({ x: cliff.x + 2, width: 2, level: low }, 2));
    },
  },

  /** Two summits, and a crumbling bridge over the notch between them. */
  twinPeaks: {
    low: [1, 5],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const [first, second] = [low + roll(3, 4), high + roll(3, 4)];
      stairs(plot, low, first, 2, () => roll(1, 2));
      plot.ground(2, first);
      plot.ground(1, first - 2);
      const notch = plot.ground(roll(3, 4), first - 4);
      stairs(plot, notch.level, second, 2, () => 1);
      plot.ground(2, second);
      stairs(plot, second, high, 2, () => 1);
      plot.crumbling(above(notch, 4, notch.width - 1));
      plot.nook(notch);
    },
  },
};
