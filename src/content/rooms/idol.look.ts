import { SIDES } from '../../engine/core/geometry';
import { edged, fill, oval, placed, rounded, stroke } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { DANGER, INK, SWITCH_COLOUR } from '../../generation/art/gameplayColours';
import type { Pen, Picture } from '../../generation/art/picture';
import { paintGlint, paintPart, standing } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust, words } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { RoomLook } from '../../objects/looks';
import { motes, swell } from '../../objects/motion';
import { BOOM } from '../../platform/audio/tones';
import { drawAura, over, paintPlinth, putUp } from './fixtures.look';

const JADE = oklch(0.74, 0.16, 165);
const shrine = named('idol', shrinePicture);

export const idolLook: RoomLook = {
  picture: shrinePicture(true),
  colour: SWITCH_COLOUR,
  draw(frame, room) {
    if (room.phase === 'waiting') drawAura(frame, over(room, 62), SWITCH_COLOUR);
    putUp(frame, room, shrine(room.phase === 'waiting'));
    if (room.phase === 'running') drawGrit(frame);
  },
  effects: {
    collapse: {
      bursts: () => [dust(12, 7, 1), words('Run!', DANGER, 16, 70)],
      sound: [BOOM, { wave: 'noise', from: 260, to: 70, length: 1.2, volume: 0.9, attack: 0.15 }],
      shake: 10,
    },
  },
};

/** It sifts down all over the view while rocks may fall. */
function drawGrit({ sprites, view, time }: Frame): void {
  for (const { age, stray } of motes(time, 14, 60))
    sprites.put(figures.puff(), {
      x: view.x + (view.width * (1 + stray)) / 2,
      y: view.y + view.height * age,
      scaleX: 0.25,
      scaleY: 0.7,
      alpha: swell(age) * 0.6,
      depth: Depth.Shadow,
    });
}

function shrinePicture(hasIdol: boolean): Picture {
  return {
    bounds: standing(32, 94),
    paint(pen) {
      paintPlinth(pen, 28, 38);
      stroke(pen, 'M6 -31 l-5 8 6 5 -4 10', css(INK, 0.6), 1.4);
      if (hasIdol) paintIdol(pen);
    },
  };
}

function paintIdol(pen: Pen): void {
  const dull = shadeOf(SWITCH_COLOUR, 0.1);
  for (const turn of [-0.9, -0.45, 0, 0.45, 0.9])
    paintPart(pen, placed('M-5 -10 L0 -25 L5 -10 z', 0, -66, turn), dull, [-92, -70], 1.3);
  paintPart(pen, rounded(-14, -56, 28, 18, [8, 8, 2, 2]), dull, [-56, -38], 1.6);
  paintPart(pen, rounded(-15, -79, 30, 26, 9), SWITCH_COLOUR, [-79, -53], 1.8);
  for (const side of SIDES) edged(pen, oval(side * 6.5, -68, 3.4), css(JADE), css(INK), 1.3);
  fill(pen, rounded(-7, -61, 14, 3.5, 1.5), css(INK));
  edged(pen, 'M0 -51 l4 5 -4 5 -4 -5 z', css(JADE), css(INK), 1.1);
  paintGlint(pen, -12, -77, 6);
}
