import { range } from '../../engine/core/lists';
import { defineMachine } from '../../engine/definitions';
import { CYCLE } from '../../engine/physics/machines';
import { above, type Plot } from '../../generation/world/composed/plot';
import type { Story } from '../../generation/world/composed/segment';
import { dip, type Gap, onLevelGround, showcase } from '../../generation/world/composed/shapes';

/** px across, and the phase until which it heaves itself out of the floor, harmless. */
export const BOULDER = { size: 60, rolls: 26 };

/** It comes up at one end of its track, rolls toward its side, and breaks at the other. */
export const boulder = defineMachine({
  kind: 'boulder',
  title: 'Boulder',
  text: 'It heaves out of the floor and rolls along its run. The blow is a heavy one.',
  specimen: { columns: 3, rows: 2 },
  period: CYCLE,
  damage: 2,
  cues: { warn: [0], act: [BOULDER.rolls] },
  boxAt({ x, y, width, height }, phase, side) {
    if (phase < BOULDER.rolls) return null;
    const { size } = BOULDER;
    const share = (phase - BOULDER.rolls) / (CYCLE - BOULDER.rolls);
    return {
      x: x + (width - size) * (side > 0 ? share : 1 - share),
      y: y + height - size,
      width: size,
      height: size,
    };
  },
});

/** Lays a run with a step down into it, and a boulder that comes against the way. */
export function boulderRun(plot: Plot, width: number): Gap {
  const { level } = plot.brink;
  const run = dip(plot, width, level - 1, level);
  plot.machine(boulder, run.gap, 2, 0, -1);
  return run;
}

export const BOULDER_STORY: Story = {
  kind: boulder.kind,
  show: { draw: (plot) => void plot.machine(boulder, showcase(plot, 8), 2, 0, -1) },
  ask: {
    draw(plot, { roll }) {
      const { near, gap, far } = boulderRun(plot, roll(13, 15));
      plot.twoWay('jump', near, above(gap, 0, 1), far);
    },
  },
  // One comes from behind, and the next from in front.
  turn: {
    draw(plot, { low }) {
      for (const index of range(2)) {
        const { near, gap, far } = dip(plot, 11, low - 1, low, 1);
        plot.machine(boulder, gap, 2, 70 * index, index === 0 ? 1 : -1);
        plot.twoWay('jump', near, above(gap, 0, 1), far);
      }
    },
  },
  furnish: onLevelGround(4, 'jump', (plot, floor) => plot.machine(boulder, floor, 2, 0, -1)),
};
