import { range } from '../../../../../engine/core/lists';
import type { Beats } from '../../segment';
import { LOWEST_LEVEL } from '../../levels';
import { above, endOf } from '../../plot';
import { hops, ladder, stepsBetween } from '../../shapes';

export const HARD: Beats = {
  /** Trenches of spikes, evenly spaced for a steady rhythm. */
  trenches: {
    low: [0, 6],
    rise: [0, 0],
    risky: true,
    draw(plot, { low, roll, gap }) {
      const [width, stride] = [gap(), roll(3, 4)];
      for (const trench of range(roll(2, 3))) {
        if (trench > 0) plot.ground(stride, low);
        plot.spikes(width, low - 1);
      }
    },
  },

  /** Pillars stand in a lake of spikes. */
  steppingStones: {
    low: [1, 6],
    rise: [0, 2],
    risky: true,
    draw(plot, { low, high, roll, gap }) {
      const bed = Math.max(LOWEST_LEVEL, low - 3);
      let level = low;
      for (const top of [low + roll(0, 1), high + roll(0, 1)]) {
        plot.spikes(gap(top - level), bed);
        level = plot.ground(roll(2, 3), top).level;
      }
      plot.spikes(gap(high - level), bed);
    },
  },

  /** A crawl that ends in a narrow way up. */
  flue: {
    low: [0, 2],
    rise: [5, 7],
    odds: 1.5,
    draw(plot, { low, high, roll }) {
      plot.ground(2, low);
      plot.roof(above(plot.ground(roll(4, 6), low), 3));
      ladder(plot, plot.ground(3, low), high);
      plot.ground(roll(1, 3), high);
    },
  },

  /** Planks over a bed of spikes, and a higher one for the bold. */
  catwalk: {
    low: [1, 5],
    rise: [0, 2],
    risky: true,
    draw(plot, { low, high, roll, gap }) {
      const run = hops(plot, { from: low, to: high }, [low + 1, high + roll(0, 1)], {
        platform: () => 3,
        gap,
      });
      const bed = plot.spikes(run.width, low - 2);
      for (const plank of run.platforms) plot.thin(plank);
      plot.nook(plot.thin(above(bed, 6, 3)));
    },
  },

  /** Every step up is also a jump over spikes. */
  spikedStair: {
    low: [0, 4],
    rise: [2, 5],
    risky: true,
    odds: 0.6,
    draw(plot, { low, high, roll, gap }) {
      let level = low;
      for (const tread of [...stepsBetween(low, high, 2), high]) {
        plot.spikes(gap(2), level - 1);
        level = plot.ground(roll(2, 3), tread).level;
      }
    },
  },

  /** A shelf of rock parts the way: spikes below it, a climb above. */
  fork: {
    low: [0, 2],
    rise: [0, 1],
    risky: true,
    draw(plot, { low, gap }) {
      const porch = plot.ground(3, low);
      plot.ground(1, low);
      plot.spikes(Math.min(gap(), 3), low - 1);
      plot.ground(1, low);
      const back = plot.ground(3, low);
      const shelf = plot.slab({ x: endOf(porch), width: back.x - endOf(porch), level: low + 6 });
      ladder(plot, porch, shelf.level);
      ladder(plot, back, shelf.level);
      plot.nook(shelf);
    },
  },
};
