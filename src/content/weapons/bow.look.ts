import { range } from '../../engine/core/lists';
import { around, rounded, stroke } from '../../generation/art/brush';
import { brighten, css, WHITE } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { ENERGY, INK } from '../../generation/art/gameplayColours';
import { paintPart, WOOD } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import type { ShotLook, WeaponLook } from '../../objects/looks';
import type { Figure } from '../../platform/display/backend';
import { QUIVER } from './bow';
import { slash, streaks, swung } from './swings.look';

const SWIPE = slash('stave', [{ reach: 52, thickness: 8, flatness: 0.7 }]);
const SHAFT = streaks('shaft', { x: 0, y: -12, width: 84, height: 24 }, [
  'M14 0 H50 v1 H14 z',
  'M14 -1 H66 l-3 -6 17 7 -17 7 3 -6 H14 l-6 5 3 -6 -3 -6 z',
  'M44 -.5 H80 v1 H44 z',
]);

export const bowLook: WeaponLook = {
  rest: 0.15,
  isLevelled: true,
  blade: part('bow', { x: -8, y: -24, width: 22, height: 48 }, (pen) => {
    const stave = 'M-4 -21 Q-1 -17 3 -14 Q13 0 3 14 Q-1 17 -4 21';
    stroke(pen, 'M-3 -19 V19', css(INK), 2.6);
    stroke(pen, 'M-3 -19 V19', css(WHITE), 1);
    stroke(pen, stave, css(INK), 5.6);
    stroke(pen, stave, css(brighten(WOOD, 0.08)), 3);
  }),
  wear({ game, sprites }, { x, y }) {
    const { facing, spentShots } = game.state.player;
    for (const index of range(QUIVER - spentShots))
      sprites.put(FLETCHING, {
        x: x - facing * 12,
        y: y - 6,
        rotation: -facing * (0.25 + index * 0.32),
        depth: Depth.Item,
      });
  },
  swing: {
    bursts: (event, player) => [swung(event.target ? SHAFT : SWIPE, event, player)],
    sound: [{ wave: 'triangle', from: 330, to: 150, length: 0.13, volume: 0.3 }],
  },
};

/** An arrow in the quiver, standing on (0, 0). */
const FLETCHING: Figure = part('fletching', { x: -6, y: -33, width: 12, height: 34 }, (pen) => {
  paintPart(pen, rounded(-0.8, -24, 1.6, 24, 0), WOOD, [-24, 0], 1);
  paintPart(pen, 'M0 -20 l-3.5 -4 v-7 l3.5 3 3.5 -3 v7 z', WHITE, [-31, -20], 1.1);
});

export const arrowLook: ShotLook = {
  picture: {
    bounds: around(22, 7),
    paint(pen) {
      paintPart(pen, 'M-20 -4 h6 l3 3 H10 v2 H-11 l-3 3 h-6 l3 -4 z', WHITE, [-4, 4], 1.2);
      paintPart(pen, 'M9 -4.5 L20 0 L9 4.5 z', ENERGY, [-4, 4], 1.2);
    },
  },
  fired: { sound: [{ wave: 'noise', from: 3200, to: 1800, length: 0.16, volume: 0.35 }] },
};
