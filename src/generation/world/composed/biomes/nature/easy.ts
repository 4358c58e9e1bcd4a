import type { Beats } from '../../segment';
import { above, endOf } from '../../plot';
import { stairs } from '../../shapes';

export const EASY: Beats = {
  /** A round hill with a treetop over its crown. */
  hill: {
    low: [0, 3],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      const top = high + roll(2, 3);
      stairs(plot, low, top, 1, () => roll(2, 3));
      const crown = plot.ground(roll(4, 6), top);
      stairs(plot, top, high, 1, () => roll(2, 3));
      plot.nook(plot.thin(above(crown, 3, crown.width - 1)));
    },
  },

  /** A hollow to fight in, with boughs that cross it. */
  glade: {
    low: [1, 5],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      const level = Math.max(0, low - 2);
      stairs(plot, low, level, 1, () => 2);
      const floor = plot.ground(roll(8, 10), level);
      stairs(plot, level, high, 1, () => 2);
      plot.thin({ x: floor.x, width: 3, level: level + 3 });
      plot.thin({ x: endOf(floor) - 3, width: 3, level: level + roll(3, 4) });
      plot.nook(plot.thin(above(floor, 6, roll(3, 5))));
      plot.battleground(floor);
    },
  },

  /** Boughs climb over gently uneven ground. */
  grove: {
    low: [0, 3],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const near = plot.ground(roll(3, 4), low);
      plot.ground(roll(3, 4), low + 1);
      plot.battleground(plot.ground(roll(5, 6), Math.max(low, high - 1)));
      const first = plot.thin({ x: near.x, width: roll(3, 4), level: low + 3 });
      const second = plot.thin({ x: endOf(first) + 1, width: 3, level: low + 5 });
      plot.nook(plot.thin({ x: endOf(second) + 1, width: roll(3, 4), level: low + 7 }));
    },
  },

  /** A spring in a dip throws the player up into the canopy. */
  springMeadow: {
    low: [1, 4],
    rise: [0, 1],
    draw(plot, { low, roll, gap }) {
      const dip = plot.ground(2, low - 1);
      plot.spring(dip.level);
      plot.ground(2, dip.level);
      plot.battleground(plot.ground(roll(6, 8), low));
      const bough = plot.thin({ ...above(dip, 6), x: dip.x + 1, width: roll(3, 4) });
      plot.nook(plot.thin({ x: endOf(bough) + gap(2), width: 3, level: bough.level + roll(0, 1) }));
    },
  },

  /** A long slope, with a bough that reaches back over it. */
  hillside: {
    low: [0, 4],
    rise: [2, 4],
    odds: 0.7,
    draw(plot, { low, high, roll }) {
      stairs(plot, low, high, 1, () => roll(2, 4));
      const brow = plot.ground(roll(4, 6), high);
      plot.thin({ x: brow.x - 2, width: roll(4, 5), level: high + 3 });
      plot.battleground(brow);
    },
  },

  /** A mound with a den in it, under a mat of roots. */
  burrow: {
    low: [1, 4],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      stairs(plot, low, high + 2, 1, () => 2);
      const mound = plot.ground(roll(7, 9), high + 2);
      plot.ground(roll(2, 3), high + 1);
      const door = plot.hollow({ x: mound.x + 1, width: 3, level: mound.level - 3 }, 3);
      plot.thin(above(door, 3));
      plot.nook(plot.hollow({ ...door, x: endOf(door), width: mound.width - 6 }, 2));
    },
  },
};
