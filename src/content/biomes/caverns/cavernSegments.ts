import { range } from '../../../engine/core/lists';
import { above, endOf, LOWEST_LEVEL } from '../../../generation/world/composed/plot';
import type { Segments } from '../../../generation/world/composed/segment';
import { crag, hops, ladder, stairs, stepsBetween } from '../../../generation/world/composed/shapes';

export const CAVERN_SEGMENTS: Segments = {
  /** A low passage that winds up a level. */
  tunnel: {
    low: [0, 5],
    rise: [1, 2],
    odds: 2.5,
    draw(plot, { low, high, roll }) {
      const lower = plot.ground(roll(7, 8), low);
      const upper = plot.ground(roll(7, 8), high);
      plot.roof({ x: lower.x + 1, width: lower.width - 4, level: low + 3 });
      plot.roof({ x: upper.x + 3, width: upper.width - 4, level: high + 3 });
    },
  },

  /** A passage that dives under a mass of rock. */
  sump: {
    low: [2, 5],
    rise: [0, 1],
    odds: 2,
    draw(plot, { low, high, roll }) {
      const level = Math.max(0, low - roll(2, 3));
      stairs(plot, low, level, 2, () => 2);
      const floor = plot.ground(roll(10, 12), level);
      stairs(plot, level, high, 2, () => 2);
      plot.roof(above(floor, 4, floor.width - 4));
      plot.roof(above(floor, 3, floor.width - 6));
      plot.battleground(floor);
    },
  },

  /** Two tunnels, one above the other. */
  twinTunnels: {
    low: [1, 4],
    rise: [0, 1],
    draw(plot, { low, roll }) {
      const porch = plot.ground(3, low - 1);
      const floor = plot.ground(roll(6, 9), porch.level);
      const back = plot.ground(3, porch.level);
      const upper = plot.slab(above(floor, roll(5, 6)), roll(2, 3));
      plot.roof(above(upper, 3, upper.width - 4));
      ladder(plot, porch, upper.level);
      ladder(plot, back, upper.level);
      plot.nook(upper);
      plot.battleground(floor);
    },
  },

  /** A domed hall with a sunken floor. */
  chamber: {
    low: [1, 5],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const level = Math.max(0, low - 2);
      stairs(plot, low, level, 1, () => 1);
      const floor = plot.ground(roll(11, 13), level);
      stairs(plot, level, high, 2, () => 2);
      plot.thin({ x: floor.x, width: 3, level: level + 3 });
      plot.thin({ x: endOf(floor) - 3, width: 3, level: level + 3 });
      plot.nook(crag(plot, above(floor, 6, Math.max(4, floor.width - 8))));
      plot.battleground(floor);
    },
  },

  /** A sunken tunnel, with a blind gallery above it. */
  gallery: {
    low: [1, 4],
    rise: [0, 1],
    draw(plot, { low, roll }) {
      const porch = plot.ground(3, low - 1);
      const floor = plot.ground(roll(9, 11), porch.level);
      plot.ground(2, porch.level);
      plot.thin(above(porch, 3));
      plot.roof(above(floor, 3));
      const loft = plot.hollow({ ...floor, width: floor.width - 4, level: floor.level + 5 }, 3);
      plot.nook({ ...loft, x: endOf(loft) - 2, width: 1 });
      plot.battleground(floor);
    },
  },

  /** Broad steps of flowstone. */
  flowstone: {
    low: [0, 5],
    rise: [2, 5],
    odds: 0.5,
    draw(plot, { low, high, roll }) {
      stairs(plot, low, high, roll(1, 2), () => roll(2, 3));
      plot.battleground(plot.ground(roll(5, 7), high));
    },
  },

  /** A plank leads up a wall that has a pocket at its foot. */
  grotto: {
    low: [0, 3],
    rise: [4, 5],
    draw(plot, { low, high, roll }) {
      const floor = plot.ground(roll(4, 6), low);
      plot.thin({ x: endOf(floor) - 3, width: 3, level: high - 2 });
      const wall = plot.ground(roll(5, 6), high);
      const pocket = plot.hollow({ ...wall, width: wall.width - 1, level: low }, 2);
      plot.nook({ ...pocket, x: endOf(pocket) - 1, width: 1 });
    },
  },

  /** Stalagmites to hop, with a stalactite between each two. */
  dripstones: {
    low: [0, 5],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      for (const tooth of range(2)) {
        if (tooth > 0) {
          const between = plot.ground(roll(7, 8), low);
          plot.roof(above(between, 5, between.width - 4));
          plot.roof(above(between, 4, between.width - 6));
          plot.battleground(between);
        }
        plot.ground(1, low + 1);
        plot.ground(roll(1, 2), high + 2);
      }
    },
  },
  /** Trenches of spikes, evenly spaced for a steady rhythm. */
  trenches: {
    low: [0, 6],
    rise: [0, 0],
    risky: true,
    draw(plot, { low, roll, gap }) {
      const [width, stride] = [gap(), roll(3, 4)];
      for (const trench of range(roll(2, 3))) {
        if (trench > 0) plot.ground(stride, low);
        plot.hazard(width, low - 1);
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
        plot.hazard(gap(top - level), bed);
        level = plot.ground(roll(2, 3), top).level;
      }
      plot.hazard(gap(high - level), bed);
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
      const bed = plot.hazard(run.width, low - 2);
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
        plot.hazard(gap(2), level - 1);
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
      plot.hazard(Math.min(gap(), 3), low - 1);
      plot.ground(1, low);
      const back = plot.ground(3, low);
      const shelf = plot.slab({ x: endOf(porch), width: back.x - endOf(porch), level: low + 6 });
      ladder(plot, porch, shelf.level);
      ladder(plot, back, shelf.level);
      plot.nook(shelf);
    },
  },
};
