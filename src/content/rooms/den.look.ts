import { edged, fill, oval, placed, stroke } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, paintPart, standing } from '../../generation/art/pictures/parts';
import { ring } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { BOOM, chimes } from '../../platform/audio/tones';
import { drawAura, over, paintGallows, putUp } from './fixtures.look';

const TORCHLIGHT = oklch(0.74, 0.16, 45);

/** px from the floor to the gong's middle. */
const HUNG = 46;

const gong = named('gong', gongPicture);

export const denLook: RoomLook = {
  picture: gongPicture(false),
  colour: TORCHLIGHT,
  draw(frame, room) {
    if (room.phase !== 'over')
      drawAura(frame, over(room, HUNG), room.phase === 'running' ? DANGER : TORCHLIGHT);
    putUp(frame, room, gong(room.phase === 'over'));
  },
  effects: {
    gong: {
      bursts: () => [2.2, 3.6, 5].map((size) => ({ ...ring(BRASS, size, 30), lift: HUNG / 2 })),
      sound: [BOOM, ...[-24, -17, -12].flatMap((semitone) => chimes('bell', [semitone], 0.35, 0.07))],
      shake: 5,
    },
  },
};

/** Three claw marks say what it calls. */
function gongPicture(isSpent: boolean): Picture {
  const metal = isSpent ? shadeOf(BRASS, 0.25) : BRASS;
  return {
    bounds: standing(52, 96),
    paint(pen) {
      stroke(pen, 'M-14 -68 l-5 -16 M14 -68 l5 -16', css(INK), 2.2);
      paintGallows(pen, 37, 85);
      paintPart(pen, oval(0, -HUNG, 28), metal, [-HUNG - 28, 28 - HUNG], 2);
      edged(pen, oval(0, -HUNG, 21), css(shadeOf(metal, 0.1)), css(INK, 0.45), 1.2);
      for (const x of [-9, 0, 9]) fill(pen, placed('M4 -15 q2 16 -8 30 q3 -16 8 -30 z', x, -HUNG), css(INK));
    },
  };
}
