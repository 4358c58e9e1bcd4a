import { footOf, type Place, type Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { fill, oval, rounded, stroke } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { EMBER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, FLAME, IRON, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import { drawBlaze, inSmoke } from '../../objects/fireView';
import type { Frame } from '../../objects/frame';
import { motes, swell } from '../../objects/motion';

/** px from the floor to the rim of the bowl, and that the fire lights. */
export const BRAZIER = { rim: 50, light: 5 * BLOCK };
const LOGS = oklch(0.45, 0.06, 40);
const stand = named('brazier', standPicture);

/** A dark one keeps a live coal and a thread of smoke, to be found by. */
export function drawBrazier(frame: Frame, place: Place, isLit: boolean): void {
  const { x, y: floor } = footOf(place);
  const y = floor - BRAZIER.rim;
  if (isLit) drawBlaze(frame, { x, y }, BRAZIER.light);
  else drawCoal(frame, { x, y });
  frame.sprites.put(stand(isLit), { x, y: floor, depth: Depth.Prop });
}

function drawCoal({ sprites, time }: Frame, { x, y }: Point): void {
  const depth = Depth.Prop;
  sprites.put(figures.light(EMBER, 60), { x, y, alpha: 0.5 + Math.sin(time / 20) * 0.15, depth });
  for (const mote of motes(time, 6, 170))
    sprites.put(figures.puff(), {
      ...inSmoke({ x, y }, mote),
      scaleX: 0.35 + mote.age * 0.7,
      alpha: swell(mote.age) * 0.3,
      depth,
    });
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
