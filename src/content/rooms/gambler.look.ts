import { range } from '../../engine/core/lists';
import { around, edged, fill, oval, placed, rounded, star } from '../../generation/art/brush';
import { css, oklch, shadeOf, WHITE } from '../../generation/art/colour';
import { FESTIVE, INK, WANTED } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import {
  BRASS,
  FLAME,
  paintPart,
  paintSpar,
  standing,
  STEEL,
  TIMBER,
} from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { confetti, UP, words } from '../../objects/effects/bursts';
import type { Burst } from '../../objects/effects/particles';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { swell } from '../../objects/motion';
import { chimes, type Tone } from '../../platform/audio/tones';
import { over, putUp } from './fixtures.look';
import { STAKES } from './gambler';

const BAIZE = oklch(0.55, 0.12, 158);
const CLOAK = oklch(0.48, 0.12, 300);
const FLICK: Tone = { wave: 'sine', from: 2400, to: 3200, length: 0.12, volume: 0.12 };

/** Ticks between one idle toss and the next. */
const JUGGLE = 50;

const table = named('gambler', tablePicture);
const coin = named('coin', coinPicture);

export const gamblerLook: RoomLook = {
  picture: tablePicture(STAKES.length),
  colour: oklch(0.8, 0.15, 158),
  draw(frame, room) {
    const tossesLeft = room.phase === 'over' ? 0 : STAKES.length - room.count;
    putUp(frame, room, table(tossesLeft));
    if (tossesLeft === 0) return;
    const { x, y } = over(room, 60 + 34 * swell((frame.time % JUGGLE) / JUGGLE));
    frame.sprites.put(coin(), { x: x + 31, y, scaleY: Math.cos(frame.time / 4), depth: Depth.Prop });
  },
  effects: {
    'toss lost': {
      bursts: () => [tossed(1), words('No luck', STEEL, 12, 60)],
      sound: [FLICK, ...chimes('reed', [0, -1, -5], 0.11, 0.1, 0.12)],
    },
    'toss won': {
      bursts: () => [tossed(9), ...confetti(FESTIVE, 4, 13), words('You win!', WANTED, 16, 80)],
      sound: [FLICK, ...chimes('bell', [7, 12, 16, 19, 24], 0.06, 0.09, 0.12)],
    },
  },
};

function tossed(count: number): Burst {
  return { figure: coin(), count, speed: 15, heading: UP, spread: 0.2, gravity: 0.14, ticks: 44, lift: 30 };
}

function coinPicture(): Picture {
  return {
    bounds: around(9),
    paint(pen) {
      paintPart(pen, oval(0, 0, 7), BRASS, [-7, 7], 1.4);
      fill(pen, star(4, 1.6, 4.6), css(WHITE));
    },
  };
}

/** A hooded figure behind a table, which has a stack of coins for each toss that is left. */
function tablePicture(stacks: number): Picture {
  return {
    bounds: standing(50, 98),
    paint(pen) {
      paintPart(pen, 'M-24 -30 Q-22 -56 -12 -62 H12 Q22 -56 24 -30 z', CLOAK, [-62, -30]);
      paintPart(
        pen,
        'M-16 -58 Q-20 -84 6 -94 Q4 -86 12 -80 Q19 -70 16 -58 Q0 -50 -16 -58 z',
        CLOAK,
        [-94, -52],
      );
      fill(pen, oval(0, -67, 11, 9), css(INK));
      for (const side of [-1, 1]) fill(pen, placed('M2 -68 l6 -3 q0 5 -6 3 z', 0, 0, 0, side, 1), css(FLAME));
      fill(pen, 'M-6 -64 q6 3 12 -1 q-5 8 -12 1 z', css(WHITE));
      paintSpar(pen, 'M17 -48 q11 6 14 -4', CLOAK, 6);
      paintSpar(pen, 'M-36 -2 V-30 M36 -2 V-30', TIMBER, 4);
      paintPart(pen, 'M-42 -34 h84 v14 l-14 6 -14 -6 -14 6 -14 -6 -14 6 -14 -6 z', BAIZE, [-34, -14], 1.5);
      paintPart(pen, rounded(-46, -37, 92, 5, 2), shadeOf(BAIZE, 0.1), [-37, -32], 1.5);
      for (const stack of range(stacks))
        for (const level of range(stacks - stack + 1))
          edged(pen, rounded(stack * 12 - 43, -41 - level * 4, 10, 3, 1), css(BRASS), css(INK), 1);
    },
  };
}
