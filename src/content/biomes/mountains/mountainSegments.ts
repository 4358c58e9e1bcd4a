import { range } from '../../../engine/core/lists';
import {
  above,
  endOf,
  HIGHEST_SUMMIT,
  LOWEST_LEVEL,
  type Plot,
  type Span,
} from '../../../generation/world/composed/plot';
import type { Segments } from '../../../generation/world/composed/segment';
import {
  crag,
  hops,
  stairs,
  stepsBetween,
  switchback,
  SWITCHBACK_RISE,
} from '../../../generation/world/composed/shapes';

export const MOUNTAIN_SEGMENTS: Segments = {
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
  /** Crumbling ledges over a gorge with spikes in it. */
  gorge: {
    low: [2, 8],
    rise: [0, 2],
    risky: true,
    odds: 2,
    draw(plot, { low, high, roll, gap }) {
      const levels = range(roll(1, 3)).map(() => low + roll(0, 1));
      const run = hops(plot, { from: low, to: high }, levels, { platform: () => roll(2, 3), gap });
      const bed = Math.max(LOWEST_LEVEL, low - 5);
      plot.ground(1, low - 2);
      plot.hazard(run.width - 2, bed);
      plot.ground(1, high - 2);
      for (const ledge of run.platforms) plot.crumbling(ledge);
    },
  },

  /** A sheer face, climbed by crumbling ledges. */
  cliff: {
    low: [0, 3],
    rise: [5, 7],
    odds: 2,
    draw(plot, { low, high, roll }) {
      const foot = plot.ground(roll(7, 8), low);
      zigzag(plot, foot, high + 1);
      plot.ground(2, high + 1);
      plot.battleground(foot);
    },
  },

  /** From needle to needle. Each cleft has a step on its lower side, to try again from. */
  needles: {
    low: [2, 6],
    rise: [0, 3],
    draw(plot, { low, high, roll, gap }) {
      const cleft = (from: number, to: number): void => {
        const step = Math.min(from, to) - 2;
        if (from <= to) plot.ground(1, step);
        plot.ground(Math.max(2, gap(to - from) - 1), Math.max(0, step - 2));
        if (from > to) plot.ground(1, step);
      };
      let level = low;
      for (const top of [low + 2, high + 1]) {
        cleft(level, top);
        level = plot.ground(roll(2, 3), top).level;
      }
      cleft(level, high);
    },
  },

  /** A peak split by a crevasse. What lies in it is paid for with wall jumps. */
  crevasse: {
    low: [0, 4],
    rise: [0, 2],
    risky: true,
    draw(plot, { low, high, roll }) {
      const summit = Math.min(high + roll(4, 6), HIGHEST_SUMMIT);
      stairs(plot, low, summit, 2, () => roll(1, 2));
      plot.ground(2, summit);
      plot.nook(plot.ground(roll(2, 3), Math.max(0, summit - roll(5, 6))));
      plot.ground(2, summit - 1);
      stairs(plot, summit - 1, high, 2, () => roll(1, 2));
    },
  },

  /** Crags climb through the air to the top of a cliff. */
  crags: {
    low: [1, 4],
    rise: [4, 6],
    draw(plot, { low, high, roll, gap }) {
      const levels = stepsBetween(low, high, 2);
      const run = hops(plot, { from: low, to: high }, levels, { platform: () => roll(3, 4), gap });
      plot.battleground(plot.ground(run.width - 1, Math.max(LOWEST_LEVEL, low - 2)));
      plot.ground(1, low);
      plot.ground(2, high);
      for (const platform of run.platforms) crag(plot, platform);
    },
  },

  /** A peak with one sheer side. */
  horn: {
    low: [0, 4],
    rise: [0, 3],
    draw(plot, { low, high, roll }) {
      const summit = Math.min(low + roll(6, 7), HIGHEST_SUMMIT);
      zigzag(plot, plot.ground(roll(6, 7), low), summit);
      plot.ground(2, summit);
      stairs(plot, summit, high, 2, () => roll(1, 2));
    },
  },

  /** A summit that curls over like a wave. */
  cornice: {
    low: [0, 2],
    rise: [0, 6],
    switchback: true,
    odds: 0.5,
    draw(plot, { low, high, roll }) {
      for (const ledge of switchback(plot, low, { width: roll(2, 3), thickness: 2 })) plot.crumbling(ledge);
      const summit = plot.ground(2, low + SWITCHBACK_RISE);
      plot.slab({ x: summit.x - 1, width: 1, level: summit.level }, roll(3, 4));
      stairs(plot, summit.level, high, 2, () => roll(1, 2));
    },
  },
};

/** Crumbling ledges up the face at the right end of a floor. The last stands off from it, so the way turns back. */
function zigzag(plot: Plot, foot: Span, top: number): void {
  const [first = foot.level, last] = stepsBetween(foot.level, top);
  const offFace = { x: endOf(foot) - 6, width: 3 };
  if (last === undefined) {
    plot.crumbling({ ...offFace, x: offFace.x + 1, level: first });
  } else {
    plot.crumbling({ x: endOf(foot) - 2, width: 2, level: first });
    plot.crumbling({ ...offFace, level: Math.max(last, top - 2) });
  }
}
