import { range } from '../../../engine/core/lists';
import { JUMP_RISE } from '../../../engine/routes/landings';
import { above, endOf, HIGHEST_LEVEL, HIGHEST_SUMMIT } from '../../../generation/world/composed/plot';
import type { Segments } from '../../../generation/world/composed/segment';
import {
  crag,
  hops,
  ladder,
  stepsBetween,
  switchback,
  SWITCHBACK_RISE,
  zigzagUp,
} from '../../../generation/world/composed/shapes';

/** Blocks. A wider alley is a slog to climb. */
const WIDEST_ALLEY = 3;

export const CITY_SEGMENTS: Segments = {
  /** A wide roof with a penthouse, beside a light well that a grating covers. */
  rooftop: {
    low: [4, 8],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const well = plot.ground(roll(2, 3), low - roll(3, 4));
      plot.thin({ ...well, level: low });
      plot.nook(well);
      plot.battleground(plot.ground(roll(5, 7), low));
      plot.ground(roll(3, 4), Math.max(low + 2, high + 1));
    },
  },

  /** Iron landings up the side of a building. */
  fireEscape: {
    low: [0, 4],
    rise: [4, 7],
    draw(plot, { low, high, roll }) {
      const yard = plot.ground(roll(5, 6), low);
      stepsBetween(low, high).forEach((level, storey) => {
        const width = storey % 2 === 0 ? 4 : 3;
        plot.thin({ x: endOf(yard) - width, width, level });
      });
      const roof = plot.ground(roll(4, 6), high);
      plot.nook(plot.hollow({ x: roof.x, width: 2, level: low }, 2));
    },
  },

  /** A sunken square, with an awning that leads up to a hanging sign. */
  plaza: {
    low: [2, 5],
    rise: [0, 2],
    draw(plot, { low, high, roll }) {
      const square = plot.ground(roll(9, 11), Math.max(0, low - 3));
      plot.ground(2, square.level + 3);
      plot.ground(roll(3, 4), Math.min(high + 3, square.level + 6));
      const awning = plot.thin({ x: square.x, width: 3, level: square.level + 4 + Number(low > 2) });
      plot.nook(crag(plot, { x: endOf(awning) + 1, width: roll(4, 5), level: awning.level + 3 }));
      plot.battleground(square);
    },
  },

  /** The street runs under a building, whose roof is the high road. */
  arcade: {
    low: [0, 3],
    rise: [0, 1],
    draw(plot, { low, roll }) {
      const street = plot.ground(roll(10, 11), low);
      const storeys = roll(3, 4);
      const roof = plot.slab(above(street, 3 + storeys, street.width - 6), storeys);
      ladder(plot, { ...street, width: 3 }, roof.level);
      ladder(plot, { ...street, x: endOf(roof), width: 3 }, roof.level);
      plot.nook(roof);
      plot.battleground(street);
    },
  },

  /** Each building is a storey taller than the last. */
  terrace: {
    low: [0, 5],
    rise: [3, 6],
    odds: 0.6,
    draw(plot, { low, high, roll }) {
      for (const level of [...stepsBetween(low, high), high]) {
        plot.ground(roll(3, 5), level);
        plot.ground(2, Math.max(0, level - 3));
      }
      plot.battleground(plot.ground(roll(4, 5), high));
    },
  },

  /** A walkway between two roofs, over a courtyard with a cellar. */
  skybridge: {
    low: [4, 8],
    rise: [0, 1],
    draw(plot, { low, high, roll }) {
      const block = plot.ground(roll(3, 4), low);
      const court = plot.ground(roll(6, 8), Math.max(0, low - 6));
      plot.ground(roll(1, 2), high);
      plot.battleground(plot.thin({ ...court, level: low }));
      ladder(plot, { ...court, x: endOf(court) - 3, width: 3 }, low);
      plot.nook(plot.hollow({ x: endOf(block) - 2, width: 2, level: court.level }, 2));
    },
  },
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
      for (const balcony of [...zigzagUp(front, top, 3), ...zigzagUp(back, top, 3, 1)]) plot.thin(balcony);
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
