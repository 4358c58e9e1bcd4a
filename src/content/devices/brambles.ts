import { range } from '../../engine/core/lists';
import { defineDevice } from '../../engine/definitions';
import type { Story } from '../../generation/world/composed/segment';
import { hops, showcase } from '../../generation/world/composed/shapes';

/** Thorns. Fire runs along a bed of them, and leaps to the boughs that they touch. */
export const brambles = defineDevice({
  kind: 'brambles',
  title: 'Brambles',
  text: 'They wound you, and send you back to firm ground. Fire runs along them.',
  letter: '&',
  odds: [1],
  biomes: ['nature'],
  damage: 1,
  burns: true,
});

export const BRAMBLE_STORY: Story = {
  kind: brambles.kind,
  show: { draw: (plot) => void showcase(plot, 5) },
  ask: {
    rise: [0, 2],
    draw(plot, { low, high, bed, roll, gap }) {
      const levels = range(3).map(() => low + roll(0, 1));
      const run = hops(plot, { from: low, to: high }, levels, { platform: () => 2, gap });
      plot.hazard(run.width, bed);
      for (const bough of run.platforms) plot.thin(bough);
    },
  },
  // They have grown over the tops, and it is the hollows that are safe.
  turn: {
    draw(plot, { low, roll }) {
      for (const mound of range(3)) {
        if (mound > 0) plot.ground(3, low);
        plot.hazard(roll(2, 3), low + 1);
      }
    },
  },
};
