import { BLOCK, seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import { GRAVITY } from '../../engine/physics/movement';
import { above, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { CELL_ROWS, pit, showcase } from '../../generation/world/composed/shapes';

/** Ticks for which it shivers before it falls, and after which it has grown again. px of its size. */
export const ICICLE = { shivers: 22, period: seconds(3), width: 22, length: 44 };
/** px a tick, in each tick. */
const FALL = GRAVITY / TICKS_PER_SECOND / TICKS_PER_SECOND;
/** Rows from the ice's root to the floor. */
const DROP = 5;

/** It lets go when the player comes near. Whoever only runs on arrives as it does. */
export const icicle = defineMachine({
  kind: 'icicle',
  title: 'Icicle',
  text: 'It shivers when you come near, and then it falls.',
  specimen: { columns: 1, rows: 2 },
  period: ICICLE.period,
  damage: 1,
  sensesWithin: 4.5 * BLOCK,
  cues: { warn: [1], act: [ICICLE.shivers] },
  boxAt({ x, y, width, height }, phase) {
    const falling = Math.max(0, phase - ICICLE.shivers);
    const top = y + (FALL * falling * falling) / 2;
    const box = { x: x + (width - ICICLE.width) / 2, y: top, width: ICICLE.width, height: ICICLE.length };
    return top + ICICLE.length <= y + height ? box : null;
  },
});

/** Hangs one over the middle of a floor, from a rock of its own. */
export function icicleOver(plot: Plot, floor: Span, rows = DROP + 1): void {
  plot.slab(above(floor, rows + 1, 3));
  plot.machine(icicle, above(floor, 0, 1), rows);
}

export const ICICLE_STORY: Story = {
  kind: icicle.kind,
  show: {
    rise: [1, 2],
    draw(plot, { high }) {
      plot.machine(icicle, above(showcase(plot, 5), 0, 1), CELL_ROWS);
      plot.ground(1, high);
    },
  },
  ask: {
    rise: [2, 3],
    draw(plot, { low, high }) {
      plot.ground(3, low);
      for (const level of [low, low + 1, high]) icicleOver(plot, plot.ground(5, level), high + DROP - level);
      plot.ground(2, high);
    },
  },
  // It falls in the middle of a jump, so it has to be set off first.
  turn: {
    rise: [2, 4],
    draw(plot, { low, high, bed }) {
      for (const level of [low + 1, high]) {
        const { gap } = pit(plot, 4 - Math.max(0, level - plot.brink.level - 2), bed, level, 3);
        icicleOver(plot, gap, level + DROP - bed);
      }
    },
  },
};
