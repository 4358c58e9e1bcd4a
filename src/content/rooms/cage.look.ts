import { footOf } from '../../engine/core/geometry';
import { counted } from '../../engine/core/text';
import { livingFoes } from '../../engine/simulation/rooms';
import { placed, rounded, stroke } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { FESTIVE, INK, WANTED } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { IRON, paintPart, paintSpar, standing, WOOD } from '../../generation/art/pictures/parts';
import { cagePicture } from '../../generation/art/pictures/villagePictures';
import { confetti, ring, words } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { Rank } from '../../objects/words/labels';
import { chimes, THUD } from '../../platform/audio/tones';
import { putUp } from './fixtures.look';

const wreck = named('broken cage', wreckPicture);

/** px above the floor of the count of guards, clear of the captive's cries. */
const TALLY_HEIGHT = 140;

/** The whole cage is drawn with its captive. */
export const cageLook: RoomLook = {
  picture: cagePicture(),
  colour: oklch(0.78, 0.12, 215),
  draw(frame, room) {
    if (room.phase === 'over') {
      putUp(frame, room, wreck());
      return;
    }
    const { x, y } = footOf(room.place);
    const text = `${counted(livingFoes(frame.game, room).length, 'guard')} to beat`;
    frame.labels.add({ x, y: y - TALLY_HEIGHT, text, colour: WANTED, rank: Rank.Sign });
  },
  effects: {
    rescue: {
      bursts: () => [ring(WANTED, 2.4), ...confetti(FESTIVE, 4, 13), words('Saved!', WANTED, 16, 80)],
      sound: [THUD, ...chimes('flute', [0, 4, 7, 12, 16], 0.08, 0.12)],
    },
  },
};

function wreckPicture(): Picture {
  return {
    bounds: standing(48, 56),
    paint(pen) {
      for (const side of [-1, 1])
        paintSpar(pen, placed('M24 -3 V-22 q2 -18 18 -26 M8 -3 v-7 l7 -9', 0, 0, 0, side, 1), IRON, 2.2);
      paintPart(pen, rounded(-28, -5, 56, 5, 2), WOOD, [-5, 0], 1.6);
      stroke(pen, 'M-3 -5 l3 5', css(INK), 1.4);
    },
  };
}
