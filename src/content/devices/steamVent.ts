import { padded } from '../../engine/core/geometry';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import type { Fitting, Plot } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { onLevelGround, pit } from '../../generation/world/composed/shapes';

/** The phases at which it begins to hiss, and at which it blows. */
export const VENT = { warns: 30, on: 54, period: CYCLE / 2 };

/** A grating that throws whatever is on it eight blocks up, each time that it blows. */
export const steamVent = defineMachine({
  kind: 'steamVent',
  title: 'Steam vent',
  text: 'It hisses, and then throws you eight blocks up.',
  specimen: { columns: 2, rows: 1 },
  period: VENT.period,
  launchSpeed: 1260,
  cues: { warn: [VENT.warns], act: [VENT.on] },
  boxAt: (track, phase) => (phase < VENT.on ? null : padded(track, -8, 0)),
});

/** Lays a pit, and a chimney with a vent on top. */
export function ventAfter(plot: Plot, width: number, bed: number, level: number, phase = 0): Fitting {
  return plot.machine(steamVent, pit(plot, width, bed, level).far, 1, phase);
}

export const VENT_STORY: Story = {
  kind: steamVent.kind,
  show: {
    rise: [6, 6],
    draw(plot, { low, high }) {
      const near = plot.ground(2, low);
      const vent = plot.machine(steamVent, plot.ground(2, low), 1);
      const far = plot.ground(2, high);
      plot.way('run', near, vent, far);
      plot.way('jump', far, near);
    },
  },
  ask: {
    rise: [4, 5],
    draw(plot, { low, high, bed }) {
      const near = plot.brink;
      const vent = ventAfter(plot, 4, bed, low - 1);
      plot.twoWay('jump', near, vent, pit(plot, 4, bed, high).far);
    },
  },
  // Its height is for crossing, from chimney to chimney.
  turn: {
    draw(plot, { low, bed }) {
      const near = plot.brink;
      const vents = [ventAfter(plot, 4, bed, low - 1), ventAfter(plot, 6, bed, low - 1, VENT.period / 2)];
      plot.twoWay('jump', near, ...vents, pit(plot, 4, bed, low).far);
    },
  },
  furnish: onLevelGround(2, 'jump', (plot, floor) => plot.machine(steamVent, floor, 1)),
};
