import { fill, glow, oval, rounded, TURN, union } from '../../generation/art/brush';
import { css, oklch, shadeOf, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { fitted, IRON, iconOf, paintAt, paintPart, standing } from '../../generation/art/pictures/parts';
import { PAPER } from '../../generation/art/pictures/villagePictures';
import { Depth } from '../../objects/depths';
import { ring, sparks, words } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import { feetIn, type Frame } from '../../objects/frame';
import type { RoomLook } from '../../objects/looks';
import { BOOM, chimes } from '../../platform/audio/tones';
import { drawAura, over, putUp } from './fixtures.look';

const CURSE = oklch(0.72, 0.2, 312);
const EBONY = oklch(0.42, 0.09, 305);

const SKULL = iconOf((pen) => {
  paintPart(pen, union([oval(0, -3, 11, 10), rounded(-6.5, 2, 13, 10, 2)]), PAPER, [-13, 12], 1.8);
  fill(pen, union([oval(-4.5, -2, 3.2), oval(4.5, -2, 3.2)]), css(INK));
  fill(pen, 'M0 2 l2 3.5 h-4 z M-3 8 h1.3 v4 h-1.3 z M1.7 8 h1.3 v4 h-1.3 z', css(INK));
});

const chest = named('cursed chest', chestPicture);
const skull = named('curse', () => fitted(SKULL, 18));

export const cursedChestLook: RoomLook = {
  picture: chestPicture(false),
  colour: CURSE,
  draw(frame, room) {
    if (room.phase === 'waiting') drawAura(frame, over(room, 36), CURSE);
    putUp(frame, room, chest(room.phase !== 'waiting'));
    if (room.phase === 'running') drawCurse(frame);
  },
  effects: {
    curse: {
      bursts: () => [ring(CURSE, 2.4), sparks(CURSE, 14, 9), words('Cursed!', CURSE, 16, 70)],
      sound: [BOOM, ...chimes('choir', [-5, -6, -12], 0.16, 0.1)],
      shake: 4,
    },
    'curse lifted': {
      bursts: () => [ring(WHITE, 2.4), sparks(CURSE, 12, 10), words('The curse is lifted', WHITE, 12, 90)],
      sound: chimes('harp', [-5, 0, 4, 7, 12], 0.06, 0.09),
    },
  },
};

/** Skulls circle the player for as long as it lasts. */
function drawCurse(frame: Frame): void {
  const { x, y } = feetIn(frame, frame.game.state.player.body);
  frame.sprites.put(figures.glow(CURSE, 60), { x, y: y - 22, depth: Depth.Shadow });
  for (const half of [0, 0.5]) {
    const turn = frame.time / 22 + half * TURN;
    const place = { x: x + Math.cos(turn) * 26, y: y - 58 + Math.sin(turn) * 5 };
    frame.sprites.put(skull(), { ...place, depth: Depth.Held });
  }
}

function chestPicture(isOpen: boolean): Picture {
  return {
    bounds: standing(42, 72),
    paint(pen) {
      const top = isOpen ? -68 : -56;
      paintPart(pen, rounded(-36, top, 72, -30 - top, [18, 18, 0, 0]), EBONY, [top, -20], 2);
      if (isOpen) {
        fill(pen, rounded(-31, top + 5, 62, -35 - top, [14, 14, 0, 0]), css(INK, 0.75));
        glow(pen, { x: 0, y: -32 }, 34, CURSE, 0.6);
      }
      paintPart(pen, rounded(-36, -30, 72, 30, [0, 0, 3, 3]), shadeOf(EBONY, 0.05), [-30, 0], 2);
      const bandTop = isOpen ? -30 : -55;
      for (const x of [-27, 20]) paintPart(pen, rounded(x, bandTop, 7, -bandTop, 1), IRON, [bandTop, 0], 1.2);
      paintPart(pen, rounded(-38, -33, 76, 5, 2), isOpen ? IRON : CURSE, [-33, -28], 1.3);
      if (!isOpen) paintAt(pen, SKULL, 0, -32);
    },
  };
}
