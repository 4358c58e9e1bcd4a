import type { Beats } from '../../segment';
import { above, endOf } from '../../plot';
import { crag, ladder, stepsBetween } from '../../shapes';

export const EASY: Beats = {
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
};
