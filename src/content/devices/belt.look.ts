import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../../engine/core/units';
import { around, bar, fill, oval, stroke } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, IRON, STEEL } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { cel } from '../../objects/motion';
import { BELT_SPEED } from './belt';
import { DARK_IRON, TREAD } from './machineParts.look';

const ARROW = oklch(0.88, 0.15, 92);
/** px: the radius of its rollers, and how far it stands proud of the floor. */
const RADIUS = 13;
const PROUD = 2;
/** It has a picture for each tick in which it moves a block. */
const CELS = Math.round((BLOCK / BELT_SPEED) * TICKS_PER_SECOND);

const length = named('belt', lengthPicture);
const roller = named('belt roller', rollerPicture);

/** It is let into the floor, and its arrows move as fast as it carries. */
export const beltLook: MachineLook = {
  hum: [0, 0.1].map((delay) => ({ wave: 'noise', from: 520, to: 300, length: 0.05, volume: 0.2, delay })),
  draw({ sprites, time }, { machine: { track, plan } }) {
    const [y, depth] = [track.y + track.height + RADIUS - PROUD, Depth.Prop];
    const step = cel(time, CELS, 1);
    // It runs from the middle of its first block to the middle of its last, and the rollers' housings cover the rest.
    for (const index of range(plan.columns - 1))
      sprites.put(length(step), { x: track.x + (index + 1) * BLOCK, y, scaleX: plan.side, depth });
    for (const end of SIDES) {
      const x = track.x + track.width / 2 + end * (track.width / 2 - RADIUS);
      sprites.put(roller(cel(time * end * plan.side, CELS, 1)), { x, y, scaleX: end, depth });
    }
  },
};

/** A block of it round (0, 0), running to the right. */
function lengthPicture(step: number): Picture {
  const shift = (step / CELS) * BLOCK;
  return {
    bounds: around(BLOCK / 2, RADIUS + 2),
    paint(pen) {
      bar(pen, -BLOCK, -RADIUS - 2, BLOCK * 2, RADIUS * 2 + 4, css(INK));
      bar(pen, -BLOCK, -RADIUS, BLOCK * 2, 4, css(TREAD));
      bar(pen, -BLOCK, RADIUS - 4, BLOCK * 2, 4, css(IRON));
      bar(pen, -BLOCK, 5.5 - RADIUS, BLOCK * 2, RADIUS * 2 - 11, css(DARK_IRON));
      for (const index of range(6)) {
        const x = ((index - 3) * BLOCK) / 2;
        bar(pen, x + shift, -RADIUS, 2, 4, css(IRON));
        bar(pen, x + BLOCK - shift, RADIUS - 4, 2, 4, css(INK));
      }
      for (const x of [shift - BLOCK, shift])
        fill(pen, `M${x - 9} -7 h10 l8 7 -8 7 h-10 l8 -7 z`, css(ARROW));
    },
  };
}

/** The right end, turning clockwise round (0, 0). */
function rollerPicture(step: number): Picture {
  const tail = BLOCK / 2 - RADIUS + 1;
  return {
    bounds: around(RADIUS + 3, RADIUS + 2),
    paint(pen) {
      const turn = RADIUS - 2;
      const loop = `M${-tail} ${-turn} H0 a${turn} ${turn} 0 0 1 0 ${turn * 2} H${-tail}`;
      bar(pen, -tail, -RADIUS - 2, tail, RADIUS * 2 + 4, css(INK));
      fill(pen, oval(0, 0, RADIUS + 2), css(INK));
      stroke(pen, loop, css(STEEL), 4);
      bar(pen, -tail - 2, -RADIUS, tail + 4, 4, css(TREAD));
      fill(pen, oval(0, 0, RADIUS - 5.5), css(BRASS));
      pen.rotate((step / CELS) * Math.PI);
      stroke(pen, 'M-5 0 H5', css(INK), 2.4);
    },
  };
}
