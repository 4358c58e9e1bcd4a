import { boxOf, footOf, sideOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { fill, rounded } from '../../generation/art/brush';
import { css } from '../../generation/art/colour';
import { EMBER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import {
  fitted,
  paintAt,
  paintPart,
  paintSpar,
  standing,
  TIMBER,
  WOOD,
} from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { purseLook } from '../pickups/purse.look';
import { drawAura } from './fixtures.look';

const sign = named('shop sign', signPicture);

/** Its sign points at the wall, and light leaks from the crack. */
export const hiddenShopLook: RoomLook = {
  picture: signPicture(),
  colour: EMBER,
  draw(frame, { place, area, phase }) {
    const { x, y } = footOf(place);
    const inward = sideOf(boxOf(area).x - x);
    if (phase === 'waiting') drawAura(frame, { x: x + inward * BLOCK, y: y - BLOCK / 2 }, EMBER);
    frame.sprites.put(sign(), { x: x - (inward * BLOCK) / 4, y, scaleX: inward, depth: Depth.Prop });
  },
};

function signPicture(): Picture {
  return {
    bounds: standing(32, 88),
    paint(pen) {
      paintSpar(pen, 'M0 -1 V-82', TIMBER, 4);
      paintPart(pen, 'M-22 -80 h36 l14 16 -14 16 h-36 z', WOOD, [-80, -48]);
      fill(pen, rounded(-18, -77, 30, 26, 4), css(INK, 0.7));
      paintAt(pen, fitted(purseLook.picture, 26), -3, -64);
    },
  };
}
