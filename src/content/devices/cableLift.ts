import { BLOCK } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import { CYCLE, toAndFro } from '../../engine/physics/machines';
import { type Fitting, over, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit } from '../../generation/world/composed/shapes';

/** px. Every platform is as thick as a plank. */
export const DECK = 12;

/** A platform that rides up and down its track, from one block above the track's foot. */
export const cableLift = defineMachine({
  kind: 'cableLift',
  title: 'Lift',
  text: 'It rides up and down its rails. A jump from it as it rises goes higher.',
  specimen: { columns: 3, rows: 3 },
  period: CYCLE,
  bears: true,
  cues: { act: [0, CYCLE / 2] },
  boxAt: ({ x, y, width, height }, phase) => ({
    x,
    y: y + (height - BLOCK) * (1 - toAndFro(phase, CYCLE)),
    width,
    height: DECK,
  }),
});

/** Stands one in a gap, to travel between two levels. */
export function liftIn(plot: Plot, gap: Span, from: number, to: number, phase = 0): Fitting {
  return plot.machine(cableLift, over(gap, from - 1, 3), to - from + 1, phase);
}

export const LIFT_STORY: Story = {
  kind: cableLift.kind,
  show: {
    rise: [6, 6],
    draw(plot, { low, high }) {
      const { near, gap, far } = dip(plot, 3, low - 1, high);
      plot.twoWay('jump', near, liftIn(plot, gap, low, high - 1), far);
    },
  },
  ask: {
    rise: [5, 6],
    draw(plot, { low, high, bed, roll }) {
      const { near, gap, far } = pit(plot, roll(9, 11), bed, high);
      plot.twoWay('jump', near, liftIn(plot, gap, low, high), far);
    },
  },
  // From one to another, as they pass.
  turn: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      const { near, gap, far } = pit(plot, 18, bed, high);
      const lifts = [4, 11].map((x, index) =>
        liftIn(plot, { ...gap, x: gap.x + x, width: 3 }, low - 1, high + 3, (index * CYCLE) / 2),
      );
      plot.twoWay('jump', near, ...lifts, far);
    },
  },
  furnish: onLevelGround(3, 'run', (plot, floor) => liftIn(plot, floor, floor.level + 2, floor.level + 5)),
};
