import { defineDevice } from '../../engine/definitions';
import { endOf } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { pit, showcase, stepsBetween } from '../../generation/world/composed/shapes';

export const spikes = defineDevice({
  kind: 'spikes',
  title: 'Spikes',
  text: 'They wound you, and send you back to firm ground. A creature that is knocked onto them dies.',
  letter: 'x',
  odds: [1],
  biomes: ['city', 'mountains', 'caverns', 'foundry'],
  damage: 1,
});

export const SPIKE_STORY: Story = {
  kind: spikes.kind,
  show: { draw: (plot) => void showcase(plot, 5) },
  ask: {
    rise: [2, 5],
    draw(plot, { low, high, gap }) {
      for (const tread of [...stepsBetween(low, high, 2), high])
        pit(plot, gap(2), plot.brink.level - 2, tread);
    },
  },
  // Under a low roof, a full jump falls short.
  turn: {
    draw(plot, { low }) {
      for (let left = 4; left > 0; left--) {
        const { gap, far } = pit(plot, 3, low - 1, low);
        plot.roof({ x: gap.x, width: endOf(far) - gap.x, level: low + 3 });
      }
    },
  },
};
