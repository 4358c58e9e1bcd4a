import { BLOCK } from '../../engine/core/units';
import { defineMachine } from '../../engine/definitions';
import { CYCLE, toAndFro } from '../../engine/physics/machines';
import { JUMP_RISE } from '../../engine/routes/landings';
import type { Fitting, Plot } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, pit } from '../../generation/world/composed/shapes';
import { DECK } from './cableLift';

/** px: the width of its seat, and how far that dips in the middle. */
export const SEAT = { width: 2.5 * BLOCK, sag: 0.7 * BLOCK };
/** Columns */
const TRACK = 9;

/** A seat on two ropes. A jump from it keeps its speed. */
export const ropeSwing = defineMachine({
  kind: 'ropeSwing',
  title: 'Swing',
  text: 'It carries you to and fro. A jump from it keeps its speed.',
  specimen: { columns: 4, rows: 1 },
  period: CYCLE,
  bears: true,
  cues: { act: [0, CYCLE / 2] },
  boxAt({ x, y, width }, phase, side) {
    const share = toAndFro(phase, CYCLE);
    return {
      x: x + (width - SEAT.width) * (side > 0 ? share : 1 - share),
      y: y + 4 * share * (1 - share) * SEAT.sag,
      width: SEAT.width,
      height: DECK,
    };
  },
});

/** Hangs one so that each end of its swing is at a level. */
export function swingAt(plot: Plot, x: number, level: number, phase = 0): Fitting {
  return plot.machine(ropeSwing, { x, width: TRACK, level: level - 1 }, 1, phase);
}

export const SWING_STORY: Story = {
  kind: ropeSwing.kind,
  show: {
    draw(plot, { low }) {
      const { near, gap, far } = dip(plot, TRACK + 4, low - 2, low);
      plot.twoWay('jump', near, swingAt(plot, gap.x + 2, low), far);
    },
  },
  ask: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      const { near, gap, far } = pit(plot, TRACK + 6, bed, high);
      plot.twoWay('jump', near, swingAt(plot, gap.x + 3, low), far);
    },
  },
  // From one to another, as they meet.
  turn: {
    rise: [0, 2],
    draw(plot, { low, high, bed }) {
      const { near, gap, far } = pit(plot, 2 * TRACK + 8, bed, high);
      const swings = [swingAt(plot, gap.x + 3, low), swingAt(plot, gap.x + TRACK + 5, low + 1, CYCLE / 2)];
      plot.twoWay('jump', near, ...swings, far);
    },
  },
  furnish: (plot, level) => void swingAt(plot, plot.ground(3, level).x - 3, level + JUMP_RISE),
};
