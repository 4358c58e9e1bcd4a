import type { Side } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import type { Plot, Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit } from '../../generation/world/composed/shapes';

/** px/s. It is slower than a run. */
export const BELT_SPEED = 5 * BLOCK;
/** px above the floor within which it takes hold. */
const GRIP = 4;

/** It carries whatever is on it toward its side. A jump from it keeps that speed. */
export const belt = defineMachine({
  kind: 'belt',
  title: 'Belt',
  text: 'It carries whatever stands on it the way of its arrows. A jump keeps that speed.',
  specimen: { columns: 3, rows: 1 },
  period: 1,
  boxAt: ({ x, y, width, height }) => ({ x, y: y + height - GRIP, width, height: GRIP }),
  pushAt: () => ({ x: BELT_SPEED, y: 0 }),
});

export function beltOn(plot: Plot, floor: Span, side: Side): Span {
  plot.machine(belt, floor, 1, 0, side);
  return floor;
}

export const BELT_STORY: Story = {
  kind: belt.kind,
  show: {
    draw(plot, { low }) {
      const { near, gap, far } = dip(plot, 8, low, low, 1);
      beltOn(plot, gap, 1);
      plot.twoWay('run', near, far);
    },
  },
  // Only its speed carries a jump so far. A second one, facing it, is the way back.
  ask: {
    draw(plot, { low, bed }) {
      for (let left = 2; left > 0; left--) {
        const near = plot.brink;
        beltOn(plot, plot.ground(4, low), 1);
        plot.hazard(8, bed);
        beltOn(plot, plot.ground(3, low), -1);
        const far = plot.ground(2, low);
        plot.twoWay('jump', near, far);
      }
    },
  },
  // They run back toward the pits.
  turn: {
    draw(plot, { low, bed }) {
      const near = plot.brink;
      const belts = range(3).map(() => beltOn(plot, pit(plot, 4, bed, low, 3).far, -1));
      plot.twoWay('jump', near, ...belts, pit(plot, 3, bed, low).far);
    },
  },
  furnish: onLevelGround(5, 'run', (plot, floor) => beltOn(plot, floor, 1)),
};
