import { BLOCK } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import { type Fitting, HEADROOM, type Plot } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { onLevelGround, pit } from '../../generation/world/composed/shapes';

/** px/s */
export const UPDRAFT_SPEED = 12 * BLOCK;

/** A column of rising air. Holding down sinks through it. */
export const updraft = defineMachine({
  kind: 'updraft',
  title: 'Updraft',
  text: 'It lifts you. Hold {down} to sink through it.',
  specimen: { columns: 2, rows: 3 },
  period: 1,
  boxAt: (track) => track,
  pushAt: () => ({ x: 0, y: -UPDRAFT_SPEED }),
});

/** Stands one from well below a level to so many blocks above it. */
export function updraftAtColumn(plot: Plot, x: number, level: number, height: number): Fitting {
  return plot.machine(updraft, { x, width: 2, level: level - 4 }, height + 4);
}

export const UPDRAFT_STORY: Story = {
  kind: updraft.kind,
  show: {
    rise: [5, 6],
    draw(plot, { low, high }) {
      const near = plot.ground(2, low);
      const column = plot.machine(updraft, plot.ground(2, low), high - low + 1);
      const far = plot.ground(2, high);
      plot.way('run', near, column, far);
      plot.way('jump', far, near);
    },
  },
  ask: {
    rise: [0, 3],
    draw(plot, { low, high, bed }) {
      const { near, gap, far } = pit(plot, 12, bed, high);
      plot.twoWay('jump', near, updraftAtColumn(plot, gap.x + 5, low, high - low + 6), far);
    },
  },
  // One falls from each to the next, with no footing between.
  turn: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      const { near, gap, far } = pit(plot, 24, bed, high);
      const columns = [4, 11, 18].map((x, index) =>
        updraftAtColumn(plot, gap.x + x, low, index === 1 ? 2 : 5),
      );
      plot.twoWay('jump', near, ...columns, far);
    },
  },
  furnish: onLevelGround(2, 'jump', (plot, floor) => plot.machine(updraft, floor, HEADROOM)),
};
