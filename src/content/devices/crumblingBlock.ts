import { seconds } from '../../engine/core/units';
import { defineDevice } from '../../engine/definitions';
import { JUMP_RISE } from '../../engine/routes/landings';
import { above, over } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, hops, pit, stepsBetween } from '../../generation/world/composed/shapes';

export const crumblingBlock = defineDevice({
  kind: 'crumblingBlock',
  title: 'Crumbling ledge',
  text: 'It cracks under your feet and falls. In a little while it is back.',
  letter: '%',
  odds: [1],
  crumbles: { holds: seconds(0.6), gone: seconds(2.5) },
});

export const CRUMBLE_STORY: Story = {
  kind: crumblingBlock.kind,
  show: {
    rise: [1, 2],
    draw(plot, { low, high }) {
      const { gap } = dip(plot, 7, low - 2, low, 1);
      plot.crumbling(over(gap, low, 3));
      plot.ground(1, high);
    },
  },
  ask: {
    rise: [3, 6],
    draw(plot, { low, high, bed, gap }) {
      const run = hops(plot, { from: low, to: high }, [low, ...stepsBetween(low, high, 2)], {
        platform: () => 2,
        gap,
      });
      plot.hazard(run.width, bed);
      for (const ledge of run.platforms) plot.crumbling(ledge);
    },
  },
  // Straight up a face, with nothing to stop on.
  turn: {
    rise: [10, 12],
    draw(plot, { low, high }) {
      const { gap } = pit(plot, 7, low - 2, high);
      stepsBetween(low, high, 2)
        .reverse()
        .forEach((level, fromTop) =>
          plot.crumbling({ x: gap.x + (fromTop % 2 === 0 ? 5 : 1), width: 2, level }),
        );
    },
  },
  // The ledge is high enough for a giant to walk under, and so needs a step.
  furnish(plot, level) {
    plot.thin(above(plot.ground(1, level), JUMP_RISE - 1));
    plot.crumbling(above(plot.ground(3, level), JUMP_RISE + 1));
  },
};
