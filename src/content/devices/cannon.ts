import { padded } from '../../engine/core/geometry';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import type { Fitting, Plot } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import type { Gap } from '../../generation/world/composed/shapes';

/** The phases at which its fuse is lit, and at which it fires. */
export const CANNON = { warns: 28, fires: 52, period: CYCLE / 3 };

/** Once a second it fires whatever stands in it, far to its side. */
export const cannon = defineMachine({
  kind: 'cannon',
  title: 'Cannon',
  text: 'Step in, and it fires you across the gap. It goes off once a second.',
  specimen: { columns: 1, rows: 1 },
  period: CANNON.period,
  launchSpeed: 980,
  launchDrift: 440,
  cues: { warn: [CANNON.warns], act: [CANNON.fires] },
  boxAt: (track, phase) => (phase < CANNON.fires ? null : padded(track, -8, 0)),
});

/** Lays a gap with a cannon at each side, facing across it. It is a pit, unless it `hasFloor`. */
export function battery(
  plot: Plot,
  width: number,
  bed: number,
  level: number,
  hasFloor = false,
): Gap & Record<'there' | 'back', Fitting> {
  const near = plot.ground(2, plot.brink.level);
  const there = plot.machine(cannon, plot.ground(1, near.level), 1);
  const gap = hasFloor ? plot.ground(width, bed) : plot.hazard(width, bed);
  const back = plot.machine(cannon, plot.ground(1, level), 1, CANNON.period / 2, -1);
  return { near, there, gap, back, far: plot.ground(2, level) };
}

function shotAcross(plot: Plot, { near, there, back, far }: ReturnType<typeof battery>): void {
  plot.way('run', near, there, far);
  plot.way('run', far, back, near);
}

export const CANNON_STORY: Story = {
  kind: cannon.kind,
  show: {
    draw: (plot, { low }) => shotAcross(plot, battery(plot, 9, low - 1, low, true)),
  },
  ask: {
    rise: [0, 1],
    draw: (plot, { high, bed, roll }) => shotAcross(plot, battery(plot, roll(11, 12), bed, high)),
  },
  // It would carry one past the isle, so the shot has to be steered short.
  turn: {
    rise: [2, 3],
    draw(plot, { high, bed }) {
      for (const width of [8, 9]) shotAcross(plot, battery(plot, width, bed, high));
    },
  },
};
