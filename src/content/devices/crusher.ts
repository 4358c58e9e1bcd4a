import { clamp, lerp } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { above, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { CELL_ROWS, dip, onLevelGround, pit, showcase } from '../../generation/world/composed/shapes';

/** The phases at which it shudders, drops, lands and begins to rise. px of it that hang down at rest. */
export const CRUSHER = { warns: 28, drops: 52, lands: 57, rises: 70, period: CYCLE / 2, stub: 22 };
const ROWS = 5;

/** A ram that comes down its track. It only wounds and throws aside, so nothing is pressed into the floor. */
export const crusher = defineMachine({
  kind: 'crusher',
  title: 'Crusher',
  text: 'It shudders, and then slams down. The blow is a heavy one.',
  specimen: { columns: 2, rows: 3 },
  period: CRUSHER.period,
  damage: 2,
  cues: { warn: [CRUSHER.warns], act: [CRUSHER.lands] },
  boxAt({ x, y, width, height }, phase) {
    const { drops, lands, rises, period, stub } = CRUSHER;
    const share = clamp(
      Math.min((phase - drops) / (lands - drops), (period - phase) / (period - rises)),
      0,
      1,
    );
    return { x: x + 4, y, width: width - 8, height: Math.round(lerp(stub, height, share)) };
  },
});

/** Hangs one over a floor, from a housing that reaches the roof. */
export function crusherOver(plot: Plot, floor: Span, phase = 0, rows = ROWS): void {
  plot.machine(crusher, floor, rows, phase);
  plot.roof(above(floor, rows));
}

export const CRUSHER_STORY: Story = {
  kind: crusher.kind,
  show: { draw: (plot) => void plot.machine(crusher, above(showcase(plot, 6), 0, 2), CELL_ROWS) },
  ask: {
    draw(plot, { low }) {
      for (const index of range(3)) {
        const { near, gap, far } = dip(plot, 2, low, low);
        crusherOver(plot, gap, -27 * index, ROWS - 1);
        plot.twoWay('run', near, far);
      }
    },
  },
  // It is the footing that it comes down on.
  turn: {
    draw(plot, { low, bed }) {
      for (const index of range(2)) {
        const { near, far: anvil } = pit(plot, 4, bed, low);
        crusherOver(plot, anvil, 30 * index, ROWS + 1);
        plot.twoWay('jump', near, anvil, pit(plot, 4, bed, low).far);
      }
    },
  },
  furnish: onLevelGround(2, 'run', (plot, floor) => crusherOver(plot, floor, 0, ROWS + 2)),
};
