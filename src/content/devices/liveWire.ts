import type { Box } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { above, HEADROOM, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { CELL_ROWS, onLevelGround, pit, showcase } from '../../generation/world/composed/shapes';

/** The phases at which it begins to spit sparks, and at which the current comes on. */
export const WIRE = { warns: 34, on: 58, period: CYCLE / 2 };
const THICKNESS = 14;

/** A cable that is live for a third of the time. It stands upright, or lies along the floor of a low track. */
export const liveWire = defineMachine({
  kind: 'liveWire',
  title: 'Live wire',
  text: 'It is live for a third of the time, and sparks and reddens first.',
  specimen: { columns: 1, rows: 3 },
  period: WIRE.period,
  damage: 1,
  cues: { warn: [WIRE.warns], act: [WIRE.on] },
  boxAt: (track, phase) => (phase < WIRE.on ? null : cableOf(track)),
});

export function cableOf({ x, y, width, height }: Box): Box {
  return height > width
    ? { x: x + (width - THICKNESS) / 2, y, width: THICKNESS, height }
    : { x, y: y + height - THICKNESS, width, height: THICKNESS };
}

/** Strings one upright, from the bed of a gap to well over a jump from a level. */
export function wireIn(plot: Plot, gap: Span, level: number, phase = 0): void {
  plot.machine(liveWire, above(gap, 0, 1), level + HEADROOM + 1 - gap.level, phase);
}

export const WIRE_STORY: Story = {
  kind: liveWire.kind,
  show: { draw: (plot) => void plot.machine(liveWire, above(showcase(plot, 5), 0, 1), CELL_ROWS) },
  ask: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      [low, Math.floor((low + high) / 2), high].forEach((level, index) => {
        const { near, gap, far } = pit(plot, 4, bed, level);
        wireIn(plot, gap, level, -50 * index);
        plot.twoWay('jump', near, far);
      });
    },
  },
  // It is the footing that is live.
  turn: {
    draw(plot, { low, bed }) {
      for (const index of range(2)) {
        const { near, far: live } = pit(plot, 4, bed, low, 3);
        plot.machine(liveWire, live, 1, -20 * index);
        plot.twoWay('jump', near, live, pit(plot, 4, bed, low).far);
      }
    },
  },
  furnish: onLevelGround(3, 'jump', (plot, floor) => plot.machine(liveWire, floor, 1)),
};
