import { range } from '../../engine/core/lists';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { JUMP_RISE } from '../../engine/routes/landings';
import { endOf, type Fitting, type Plot } from '../../generation/world/composed/plot';
import type { Segment, Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit } from '../../generation/world/composed/shapes';
import { DECK } from './cableLift';

/** The phases at which it begins to thin, and at which it is gone. */
export const CLOUD = { thins: 95, gone: 130 };

/** A platform that comes and goes. */
export const cloud = defineMachine({
  kind: 'cloud',
  title: 'Cloud',
  text: 'It bears you, thins, goes, and comes back.',
  specimen: { columns: 3, rows: 1 },
  period: CYCLE,
  bears: true,
  cues: { warn: [CLOUD.thins], act: [CLOUD.gone] },
  boxAt: ({ x, y, width }, phase) => (phase < CLOUD.gone ? { x, y, width, height: DECK } : null),
});

export function cloudAt(plot: Plot, x: number, level: number, phase = 0): Fitting {
  return plot.machine(cloud, { x, width: 3, level: level - 1 }, 1, phase);
}

/** Clouds across a gap, each of which is there when the one before it goes. */
function cloudsAcross(count: number, gap: number): Segment['draw'] {
  return (plot, { low, high, bed }) => {
    const { near, far } = pit(plot, count * (gap + 3) + gap, bed, high);
    const clouds = range(count).map((index) => {
      const level = low + Math.round(((high - low) * (index + 1)) / (count + 1));
      return cloudAt(plot, endOf(near) + gap + index * (gap + 3), level, -60 * index);
    });
    plot.twoWay('jump', near, ...clouds, far);
  };
}

export const CLOUD_STORY: Story = {
  kind: cloud.kind,
  show: {
    draw(plot, { low }) {
      const { near, gap, far } = dip(plot, 9, low - 2, low);
      plot.twoWay('jump', near, cloudAt(plot, gap.x + 3, low), far);
    },
  },
  ask: { rise: [0, 2], draw: cloudsAcross(2, 4) },
  // They are the stairs.
  turn: { rise: [5, 7], draw: cloudsAcross(3, 3) },
  furnish: onLevelGround(3, 'run', (plot, floor) => cloudAt(plot, floor.x, floor.level + JUMP_RISE)),
};
