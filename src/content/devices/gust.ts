import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { endOf, HEADROOM, over, type Plot, type Span } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, onLevelGround, pit, stepsBetween } from '../../generation/world/composed/shapes';

/** Ticks: of each turn of the wind, and of the lull with which that begins. */
export const GUST = { turn: CYCLE / 2, lull: 16 };
/** px/s. It is slower than a run, so one can still make headway. */
const WIND = 270;
const ROWS = 8;

/** A wind that blows one way, drops, and blows the other. */
export const gust = defineMachine({
  kind: 'gust',
  title: 'Gust',
  text: 'It blows one way, drops, and blows the other. The arrows turn in the lull.',
  specimen: { columns: 4, rows: 3 },
  period: CYCLE,
  cues: { act: [GUST.lull, GUST.turn + GUST.lull] },
  boxAt: (track, phase) => (phase % GUST.turn < GUST.lull ? null : track),
  pushAt: (phase) => ({ x: phase < GUST.turn ? WIND : -WIND, y: 0 }),
});

export function gustOver(plot: Plot, span: Span, level: number, rise = 0): void {
  plot.machine(gust, over(span, level - 2), ROWS + rise);
}

export const GUST_STORY: Story = {
  kind: gust.kind,
  show: {
    rise: [1, 2],
    draw(plot, { low, high }) {
      const { near, gap, far } = dip(plot, 7, low, low, 1);
      plot.machine(gust, gap, HEADROOM);
      plot.twoWay('run', near, far);
      plot.ground(1, high);
    },
  },
  // Only the wind carries a jump so far.
  ask: {
    rise: [1, 2],
    draw(plot, { low, high, bed }) {
      for (const level of [low, high]) {
        const { near, gap, far } = pit(plot, 8, bed, level, 3);
        gustOver(plot, gap, low);
        plot.twoWay('jump', near, far);
      }
    },
  },
  // It blows across the footings.
  turn: {
    rise: [4, 6],
    draw(plot, { low, high, bed }) {
      const near = plot.brink;
      const needles = stepsBetween(low, high, 2).map((level) => pit(plot, 3, bed, level).far);
      const { far } = pit(plot, 3, bed, high);
      gustOver(plot, { x: endOf(near), width: far.x - endOf(near), level: low }, low, high - low);
      plot.twoWay('jump', near, ...needles, far);
    },
  },
  furnish: onLevelGround(4, 'run', (plot, floor) => plot.machine(gust, floor, HEADROOM)),
};
