import { opposite, type Side } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { JUMP_RISE } from '../../../engine/routes/landings';
import type { Beats } from '../../../generation/world/composed/segment';
import { HIGHEST_LEVEL, HIGHEST_SUMMIT } from '../../../generation/world/composed/levels';
import { above, endOf, type Plot, type Span } from '../../../generation/world/composed/plot';
import { hops, ladder, stepsBetween, switchback, SWITCHBACK_RISE } from '../../../generation/world/composed/shapes';

/** Blocks. A wider alley is a slog to climb. */
const WIDEST_ALLEY = 3;

export const HARD: Beats = {
  /** A run from roof to roof. Whoever falls climbs out by wall jumps. */
  alleys: {
    low: [4, 8],
    rise: [0, 2],
    risky: true,
    odds: 2,
    draw(plot, { low, high, roll, gap }) {
      const alley = (): void => void plot.ground(Math.min(gap(), WIDEST_ALLEY), 0);
      for (const building of range(roll(1, 2))) {
        alley();
        plot.ground(
          roll(3, 5),
          Math.min(building === 0 ? low + roll(1, 2) : high + roll(0, 1), HIGHEST_SUMMIT),
        );
      }
      alley();
    },
  },

  /** The only way up is between a building and its overhanging neighbour. */
  wallJumpAlley: {
    low: [0, 3],
    rise: [5, 7],
    risky: true,
    odds: 2,
    draw(plot, { low, high, roll }) {
      const passage = plot.ground(roll(3, 5), low);
      plot.ground(roll(2, WIDEST_ALLEY), low);
      plot.ground(roll(2, 4), high);
      const roof = high + roll(0, 1);
      plot.nook(plot.slab({ ...passage, level: roof }, roof - low - 2));
    },
  },

  /** A tower bars the street. Its balconies are staggered, so the way up turns back on itself. */
  tower: {
    low: [0, 4],
    rise: [0, 3],
    odds: 1.5,
    draw(plot, { low, high, roll }) {
      const top = Math.min(high + roll(5, 8), HIGHEST_SUMMIT);
      const front = plot.ground(5, low);
      const roof = plot.ground(roll(4, 6), top);
      const back = plot.ground(5, high);
      balconies(plot, front, 1, top);
      balconies(plot, back, -1, top);
      plot.nook(plot.hollow({ x: endOf(roof) - 2, width: 2, level: high }, 2));
    },
  },

  /** Girders hang over a street, which is the slow way across. */
  girders: {
    low: [4, 8],
    rise: [0, 2],
    draw(plot, { low, high, roll, gap }) {
      const levels = range(roll(1, 2)).map(() => Math.max(5, low + roll(0, 1)));
      const run = hops(plot, { from: low, to: high }, levels, { platform: () => roll(3, 4), gap });
      const street = plot.ground(run.width, Math.max(0, low - 6));
      for (const girder of run.platforms) plot.slab(girder);
      ladder(plot, { ...street, width: 2 }, low);
      ladder(plot, { ...street, x: endOf(street) - 2, width: 2 }, high);
      plot.battleground(street);
    },
  },

  /** A tank on a stem. Its overhang has to be climbed round. */
  waterTower: {
    low: [1, 4],
    rise: [0, 2],
    odds: 1.5,
    draw(plot, { low, high, roll }) {
      const top = Math.min(high + roll(5, 6), HIGHEST_LEVEL);
      const front = plot.ground(5, low);
      const stem = plot.ground(roll(2, 3), top);
      const back = plot.ground(5, high);
      plot.slab(above(stem, 0, stem.width + 2), roll(2, 3));
      ladder(plot, { ...front, width: 3 }, top);
      ladder(plot, { ...back, x: back.x + 2, width: 3 }, top);
    },
  },

  /** Ever taller buildings, with an alley before each. */
  skyline: {
    low: [2, 5],
    rise: [3, 6],
    risky: true,
    draw(plot, { low, high, roll, gap }) {
      for (const level of stepsBetween(low, high, 2)) {
        plot.ground(gap(2), 0);
        plot.ground(roll(3, 4), level);
      }
      plot.ground(gap(2), 0);
      plot.ground(roll(1, 2), high);
    },
  },

  /** A building whose upper storeys jut out over the street. */
  cantilever: {
    low: [0, 2],
    rise: [0, 7],
    switchback: true,
    odds: 0.5,
    draw(plot, { low, high, roll }) {
      for (const sign of switchback(plot, low, { width: roll(2, 4), thickness: roll(3, 4) })) plot.thin(sign);
      const roof = plot.ground(roll(2, 4), low + SWITCHBACK_RISE);
      if (roof.level - high > JUMP_RISE) ladder(plot, plot.ground(3, high), roof.level);
    },
  },
};

/** Thin platforms over a yard, by turns against the wall on one side and away from it. The highest is away. */
function balconies(plot: Plot, yard: Span, wall: Side, top: number): void {
  stepsBetween(yard.level, top)
    .reverse()
    .forEach((level, fromTop) => {
      const side = fromTop % 2 === 0 ? opposite(wall) : wall;
      plot.thin({ x: side < 0 ? yard.x : endOf(yard) - 3, width: 3, level });
    });
}
