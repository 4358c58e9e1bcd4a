import { footOf, type Place } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { fill, oval, rounded, stroke, TURN } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { EMBER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { FLAME, IRON, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import { cel, motes, swell } from '../devices/machineMotion.look';
import { BRASS } from '../devices/machineParts.look';

/** px from the floor to the rim of the bowl, and that the fire lights. */
export const BRAZIER = { rim: 50, light: 5 * BLOCK };
const CELS = 8;
const LOGS = oklch(0.45, 0.06, 40);
/** From the outside in, each with its size. There is no red, as this fire does not hurt. */
const FIRE = [
  [oklch(0.72, 0.18, 52), 1],
  [EMBER, 0.84],
  [FLAME, 0.6],
  [WHITE, 0.3],
] as const;

const stand = named('brazier', standPicture);
const fire = named('brazier fire', firePicture);

/** A dark one keeps a live coal and a thread of smoke, to be found by. */
export function drawBrazier(frame: Frame, place: Place, isLit: boolean): void {
  const { sprites, time, comfort } = frame;
  const { x, y: floor } = footOf(place);
  const [y, depth] = [floor - BRAZIER.rim, Depth.Prop];
  if (isLit) {
    const waver = comfort.flashes ? Math.sin(time / 9) * 0.03 : 0;
    sprites.put(figures.glow(EMBER, 60), { x, y: y - 16, scaleX: (BRAZIER.light / 60) * (1 + waver), depth });
    sprites.put(fire(cel(time, CELS, comfort.flashes ? 4 : 9)), { x, y, depth });
  } else {
    sprites.put(figures.glow(EMBER, 60), { x, y, alpha: 0.5 + Math.sin(time / 20) * 0.15, depth });
  }
  for (const { age, stray } of motes(time, 6, isLit ? 70 : 170)) {
    const mote = { x: x + (stray * 12 + Math.sin(age * 6) * 8) * age, y: y - 14 - age * 120, depth };
    if (isLit) sprites.put(figures.spark(FLAME), { ...mote, scaleX: 0.8 * (1 - age) });
    else sprites.put(figures.puff(), { ...mote, scaleX: 0.35 + age * 0.7, alpha: swell(age) * 0.3 });
  }
  sprites.put(stand(isLit), { x, y: floor, depth });
}

/** It stands on (0, 0). */
function standPicture(isLit: boolean): Picture {
  const rim = -BRAZIER.rim;
  return {
    bounds: { x: -30, y: rim - 20, width: 60, height: BRAZIER.rim + 24 },
    paint(pen) {
      const logs = `M-15 ${rim} l19 -13 M15 ${rim} l-19 -13`;
      const legs = `M-19 -3 q6 3 8 -6 T-7 ${rim + 16} M19 -3 q-6 3 -8 -6 T7 ${rim + 16} M0 -2 V${rim + 16}`;
      stroke(pen, logs, css(INK), 9);
      stroke(pen, logs, css(LOGS), 5.5);
      fill(pen, oval(0, rim - 2, 5, 4), css(isLit ? WHITE : EMBER));
      stroke(pen, legs, css(INK), 7);
      stroke(pen, legs, css(BRASS), 3.4);
      paintPart(pen, rounded(-11, -23, 22, 4, 2), BRASS, [-23, -19], 1.4);
      paintPart(pen, `M-22 ${rim + 3} q2 18 22 18 t22 -18 z`, IRON, [rim, rim + 20], 2);
      for (const slot of range(5))
        stroke(
          pen,
          `M${(slot - 2) * 7.5} ${rim + 8} l${2 - slot} ${7 - Math.abs(slot - 2) * 2}`,
          css(isLit ? FLAME : INK),
          2.6,
        );
      paintPart(pen, `M-26 ${rim - 6} l6 5 H20 l6 -5 l-2 10 H-24 z`, BRASS, [rim - 4, rim + 4], 1.6);
    },
  };
}

/** Three tongues that rise from (0, 0). */
function firePicture(step: number): Picture {
  return {
    bounds: { x: -32, y: -82, width: 64, height: 86 },
    paint(pen) {
      for (const [colour, size] of FIRE)
        for (const tongue of [-1, 1, 0]) {
          const turn = (step / CELS) * TURN + tongue * 2.2;
          const height = ((tongue === 0 ? 70 : 44) + Math.sin(turn) * 8) * size;
          const [x, half, sway] = [
            tongue * 10 * size,
            (tongue === 0 ? 15 : 10) * size,
            Math.cos(turn) * 6 * size,
          ];
          const tip = `${x * 1.6 + sway} ${-height}`;
          const up = `C${x - half * 1.6} ${-height * 0.4} ${x - sway} ${-height * 0.6} ${tip}`;
          const down = `C${x + half * 0.6 - sway} ${-height * 0.6} ${x + half * 1.6} ${-height * 0.4} ${x + half} 2`;
          fill(pen, `M${x - half} 2 ${up} ${down} z`, css(colour));
        }
    },
  };
}
