import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import { CYCLE, toAndFro } from '../../engine/physics/machines';
import { above, HEADROOM, over, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit, showcase } from '../../generation/world/composed/shapes';

/** px across. */
const SAW_SIZE = BLOCK;

/** A blade that runs to and fro on a rail, along the floor of a low track or up a tall one. */
export const saw = defineMachine({
  kind: 'saw',
  title: 'Saw',
  text: 'It runs to and fro along its rail, and cuts whoever it meets.',
  specimen: { columns: 3, rows: 1 },
  period: CYCLE,
  damage: 2,
  cues: { act: [0, CYCLE / 2] },
  boxAt({ x, y, width, height }, phase, side) {
    const share = toAndFro(phase, CYCLE);
    const size = { width: SAW_SIZE, height: SAW_SIZE };
    return height > width
      ? { x, y: y + (height - size.height) * share, ...size }
      : {
          x: x + (width - size.width) * (side > 0 ? share : 1 - share),
          y: y + height - size.height,
          ...size,
        };
  },
});

/** Stands a rail in the middle of a gap, so that the blade crosses a jump from a level. */
export function sawIn(plot: Plot, gap: Span, level: number, phase = 0): void {
  plot.machine(saw, over(gap, level - 2, 1), HEADROOM + 2, phase);
}

export const SAW_STORY: Story = {
  kind: saw.kind,
  show: { draw: (plot) => void plot.machine(saw, above(showcase(plot, 7), 1), 1) },
  ask: {
    draw(plot, { low, roll }) {
      for (const index of range(2)) {
        const { near, gap, far } = dip(plot, roll(7, 8), low, low, 1);
        plot.machine(saw, gap, 1, 70 * index);
        plot.twoWay('jump', near, far);
      }
    },
  },
  // It runs up through the jump.
  turn: {
    draw(plot, { low, bed }) {
      for (const index of range(3)) {
        const { near, gap, far } = pit(plot, 5, bed, low);
        sawIn(plot, gap, low, -60 * index);
        plot.twoWay('jump', near, far);
      }
    },
  },
  furnish: onLevelGround(4, 'jump', (plot, floor) => plot.machine(saw, floor, 1)),
};
