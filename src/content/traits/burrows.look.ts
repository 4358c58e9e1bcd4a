import { SIDES } from '../../engine/core/geometry';
import { fill, moved, oval, rounded } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { DANGER } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust, sparks, UP } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import { feetIn } from '../../objects/frame';
import type { TraitLook } from './trait.look';

const EARTH = oklch(0.62, 0.08, 55);
const NECK = 19;

function paintMound(pen: Pen, floor: number): void {
  moved(pen, 0, floor, () => {
    paintPart(pen, 'M-27 -1 l4 -5 5 -1 4 -4 6 0 4 -2 7 0 5 2 6 0 4 4 5 1 4 5 z', EARTH, [-13, 0]);
    for (const [x, y] of [
      [-12, -5],
      [3, -8],
      [14, -4],
    ] as const)
      fill(pen, oval(x, y, 2.4, 1.5), css(shadeOf(EARTH, 0.18)));
  });
}

const MOUND = part('mound', { x: -30, y: -16, width: 60, height: 18 }, (pen) => paintMound(pen, 0));

/** A ringed neck that stands out of a mound of earth. Underground, only the mound is seen. */
export const burrowsLook: TraitLook = {
  adorn({ build, gear }, skin) {
    build.legs = NECK;
    const floor = build.tall + NECK;
    gear.push({
      isBehind: true,
      bounds: { x: -30, y: build.tall - 6, width: 60, height: NECK + 8 },
      paint(pen) {
        for (const up of [11, 17])
          paintPart(pen, rounded(-6, floor - up - 4, 12, 8, 4), skin, [floor - up - 4, floor - up + 4]);
        paintMound(pen, floor);
      },
    });
  },
  standIn(frame, { body, isHidden }) {
    if (!isHidden) return false;
    const { x, y } = feetIn(frame, body);
    const heave = Math.sin(x / 5 + frame.time / 9);
    frame.sprites.put(MOUND, { x, y: y + 1, scaleY: 1 + heave * 0.15, depth: Depth.Enemy });
    // Its eyes give it away.
    for (const side of SIDES)
      frame.sprites.put(figures.spark(DANGER), {
        x: x + side * 5,
        y: y - 7 - heave,
        scaleX: 0.6,
        depth: Depth.Enemy,
      });
    return true;
  },
  effects: {
    dig: {
      bursts: () => [sparks(EARTH, 8, 7, { heading: UP, spread: 0.35, gravity: 0.3 }), dust(3, 2)],
      sound: [{ wave: 'noise', from: 350, to: 800, length: 0.2, volume: 0.55, attack: 0.03 }],
    },
  },
};
