import { range } from '../../../engine/core/lists';
import { above, endOf, LOWEST_LEVEL } from '../../../generation/world/composed/plot';
import type { Segments } from '../../../generation/world/composed/segment';
import {
  crag,
  hops,
  stairs,
  stepsBetween,
  switchback,
  SWITCHBACK_RISE,
} from '../../../generation/world/composed/shapes';

export const NATURE_SEGMENTS: Segments = {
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
      plot.launcher(dip.level);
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
  /** A bank too high to jump, with a spring at its foot. */
  bluff: {
    low: [0, 2],
    rise: [4, 6],
    odds: 2,
    draw(plot, { low, high, roll }) {
      const approach = plot.ground(roll(1, 3), low);
      plot.launcher(low);
      plot.ground(2, low);
      plot.ground(roll(1, 2), Math.max(high - 1, low + 4));
      plot.ground(roll(1, 2), high);
      plot.nook(plot.thin({ x: approach.x - 1, width: 3, level: low + 6 }));
    },
  },

  /** Boughs over a bed of thorns. */
  brambles: {
    low: [1, 5],
    rise: [0, 2],
    risky: true,
    draw(plot, { low, high, roll, gap }) {
      const levels = range(roll(1, 2)).map((bough) => low + 1 + bough * roll(0, 1));
      const run = hops(plot, { from: low, to: high }, levels, { platform: () => roll(3, 4), gap });
      plot.ground(1, low - 1);
      plot.hazard(run.width - 2, Math.max(LOWEST_LEVEL, low - 2));
      plot.ground(1, high - 1);
      for (const bough of run.platforms) plot.thin(bough);
    },
  },

  /** A trunk bars the way, and is climbed by its branches. */
  greatTree: {
    low: [0, 3],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      const top = low + roll(5, 6);
      plot.ground(3, low);
      plot.ground(1, low + 1);
      const trunk = plot.ground(2, top);
      plot.ground(1, high + 1);
      plot.ground(3, high);
      for (const level of [...stepsBetween(low, top), top]) {
        const [left, right] = [roll(3, 4), roll(3, 4)];
        plot.thin({ x: trunk.x - left, width: left, level });
        plot.thin({ x: endOf(trunk), width: right, level });
      }
      plot.nook(plot.thin(above(trunk, 2, 4)));
    },
  },

  /** Boughs cross a deep dell, from which a spring is the way out. */
  dell: {
    low: [3, 6],
    rise: [0, 1],
    draw(plot, { low, high, roll, gap }) {
      const level = Math.max(LOWEST_LEVEL, low - 5);
      const run = hops(plot, { from: low, to: high }, [low + 1, high + roll(0, 1)], {
        platform: () => 3,
        gap,
      });
      const half = Math.floor((run.width - 5) / 2);
      plot.ground(2, level + 1);
      plot.battleground(plot.ground(half, level));
      plot.launcher(level);
      plot.ground(run.width - 5 - half, level);
      plot.ground(2, level + 1);
      for (const bough of run.platforms) plot.thin(bough);
    },
  },

  /** A steep, round knoll with a spring on each side. */
  knoll: {
    low: [0, 3],
    rise: [0, 1],
    odds: 1.5,
    draw(plot, { low, high, roll }) {
      const shoulder = high + 4;
      plot.launcher(low);
      plot.ground(2, low);
      plot.ground(1, shoulder);
      const crown = plot.ground(roll(3, 6), shoulder + 1);
      plot.ground(1, shoulder);
      plot.ground(2, high);
      plot.launcher(high);
      plot.nook(plot.thin(above(crown, roll(2, 3), 3)));
    },
  },

  /** A spring leads to an island in the air, over a patch of thorns. */
  skyIsland: {
    low: [0, 2],
    rise: [1, 3],
    risky: true,
    draw(plot, { low, high, roll, gap }) {
      const spring = plot.launcher(low);
      plot.ground(roll(2, 3), low);
      const thorns = plot.hazard(gap(), low - 1);
      plot.ground(3, low);
      stairs(plot, low, high, 1, () => 2);
      plot.nook(crag(plot, { x: Math.min(thorns.x, endOf(spring) + 2), width: 5, level: low + 7 }));
    },
  },

  /** A trunk with a wide cap. Boughs lead onto it from one side, and a spring from the other. */
  toadstool: {
    low: [0, 2],
    rise: [1, 3],
    switchback: true,
    odds: 0.5,
    draw(plot, { low, high, roll }) {
      const cap = { width: roll(2, 3), thickness: 2 };
      for (const bough of switchback(plot, low, cap)) plot.thin(bough);
      const stalk = plot.ground(2, low + SWITCHBACK_RISE);
      plot.slab({ ...plot.ground(cap.width, high), level: stalk.level }, cap.thickness);
      plot.slab(above(stalk, 1, 2 * cap.width));
      plot.ground(1, high);
      plot.launcher(high);
    },
  },
};
