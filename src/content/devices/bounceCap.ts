import { range } from '../../engine/core/lists';
import { defineMachine } from '../../engine/definitions';
import type { Fitting, Plot } from '../../generation/world/composed/plot';
import type { Segment, Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit } from '../../generation/world/composed/shapes';

/** px */
const CAP_HEIGHT = 22;

/** A broad toadstool that throws a body five blocks up. It needs no ground, so one can lead to the next. */
export const bounceCap = defineMachine({
  kind: 'bounceCap',
  title: 'Bounce cap',
  text: 'It throws you five blocks up, and one can lead to the next.',
  specimen: { columns: 2, rows: 1 },
  period: 1,
  launchSpeed: 1000,
  boxAt: ({ x, y, width, height }) => ({ x, y: y + height - CAP_HEIGHT, width, height: CAP_HEIGHT }),
});

export function capAt(plot: Plot, x: number, level: number): Fitting {
  return plot.machine(bounceCap, { x, width: 2, level }, 1);
}

/** Caps across a pit, evenly spaced and rising evenly. */
function capsAcross(count: number, pitch: number): Segment['draw'] {
  return (plot, { low, high, bed }) => {
    const { near, gap, far } = pit(plot, (count - 1) * pitch + 10, bed, high);
    const caps = range(count).map((index) =>
      capAt(plot, gap.x + 4 + index * pitch, low - 1 + Math.round(((high - low) * index) / count)),
    );
    plot.twoWay('jump', near, ...caps, far);
  };
}

export const CAP_STORY: Story = {
  kind: bounceCap.kind,
  show: {
    draw(plot, { low }) {
      const { near, gap, far } = dip(plot, 8, low - 2, low);
      plot.twoWay('jump', near, capAt(plot, gap.x + 3, gap.level), far);
    },
  },
  ask: { rise: [0, 2], draw: capsAcross(2, 7) },
  // They are the stairs.
  turn: { rise: [3, 5], draw: capsAcross(3, 6) },
  furnish: onLevelGround(2, 'jump', (plot, floor) => capAt(plot, floor.x, floor.level)),
};
