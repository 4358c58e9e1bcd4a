import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { above, HEADROOM, over, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { CELL_ROWS, onLevelGround, pit, showcase } from '../../generation/world/composed/shapes';

/** The phases at which it begins to bubble and to rise, and the ticks that it takes to rise and to sink. */
export const GEYSER = { warns: 28, on: 54, ramp: 8, period: CYCLE / 2 };

/** A column of lava that fills its track, and sinks back. */
export const geyser = defineMachine({
  kind: 'geyser',
  title: 'Geyser',
  text: 'It bubbles, and then sends up a column of lava.',
  specimen: { columns: 1, rows: 3 },
  period: GEYSER.period,
  damage: 2,
  cues: { warn: [GEYSER.warns], act: [GEYSER.on] },
  boxAt({ x, y, width, height }, phase) {
    const share = Math.min(1, (phase + 1 - GEYSER.on) / GEYSER.ramp, (GEYSER.period - phase) / GEYSER.ramp);
    const tall = Math.round(height * share);
    return tall > 0 ? { x: x + 2, y: y + height - tall, width: width - 4, height: tall } : null;
  },
});

/** Sinks one in the middle of a gap, to reach over a jump from a level. */
export function geyserIn(plot: Plot, gap: Span, level: number, phase = 0): void {
  plot.machine(geyser, above(gap, 0, 1), level + HEADROOM - gap.level, phase);
}

export const GEYSER_STORY: Story = {
  kind: geyser.kind,
  show: { draw: (plot) => void plot.machine(geyser, above(showcase(plot, 5), 0, 1), CELL_ROWS) },
  ask: {
    rise: [2, 4],
    draw(plot, { low, high }) {
      [low + 1, high - 1, high].forEach((level, index) => {
        const { near, gap, far } = pit(plot, 3, plot.brink.level - 2, level);
        geyserIn(plot, gap, level, 45 * index);
        plot.twoWay('jump', near, far);
      });
    },
  },
  // It comes up through the planks that have to be stood on.
  turn: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      for (const level of [low, high]) {
        const { near, gap, far } = pit(plot, 9, bed, level);
        const plank = plot.thin(over(gap, low, 3));
        plot.machine(geyser, above(gap, 0, 1), low + 2 - bed, 20 * level);
        plot.twoWay('jump', near, plank, far);
      }
    },
  },
  furnish: onLevelGround(1, 'run', (plot, floor) => plot.machine(geyser, floor, 4)),
};
