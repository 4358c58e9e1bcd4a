import { edged, fill, moved, placed, stroke, TURN } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { type Gear, SHOES } from '../../generation/art/creatures/anatomy';
import { HERO } from '../../generation/art/creatures/creatures';
import { dressed } from '../../generation/art/creatures/heroAnatomy';
import type { Build } from '../../generation/art/creatures/rig/stance';
import { EMBER, INK } from '../../generation/art/gameplayColours';
import { GEM, paintPart, POUCH } from '../../generation/art/pictures/parts';
import { figures } from '../../objects/figures';
import type { HeroLook } from '../../objects/looks';
import { FAMILIES, motif } from '../boons/families.look';
import { MOTES, spray, stamp } from '../boons/motes.look';
import { purse } from '../pickups/purse';
import { purseLook } from '../pickups/purse.look';

const { embers } = FAMILIES;

const INDIGO = oklch(0.64, 0.19, 266);
const SILK = oklch(0.36, 0.06, 280);
/** (0, 0) is the middle of the top of the trunk. */
const HAT = 'M-16 2 Q-18 -3 -15 -3 H-8 L-10.5 -22 H10.5 L8 -3 H15 Q18 -3 16 2 z';

function hatOn({ tall }: Build): Gear {
  return {
    bounds: { x: -23, y: -tall - 29, width: 44, height: 37 },
    wobble: 0.03,
    paint: (pen) =>
      moved(pen, -1, -tall - 1, () => {
        pen.rotate(-0.1);
        stroke(pen, HAT, css(INK), 5);
        // A gold rim, or it would be lost against the night.
        edged(pen, HAT, css(SILK), css(embers.colour), 1.2);
        fill(pen, 'M-8.8 -9 H8.8 L8 -3 H-8 z', css(embers.colour));
        stroke(pen, 'M-6 -19 l1 7', css(WHITE, 0.5), 1.8);
      }),
  };
}

function sackOn({ half }: Build): Gear {
  return {
    bounds: { x: -half - 24, y: -20, width: 32, height: 34 },
    isBehind: true,
    wobble: 0.08,
    paint: (pen) =>
      moved(pen, -half - 9, -3, () => {
        pen.rotate(0.3);
        paintPart(pen, POUCH, embers.colour, [-14, 12]);
        paintPart(pen, placed(GEM, -2, 4, 0, 0.55), EMBER, [0, 8], 0.9);
      }),
  };
}

export const miserLook: HeroLook = {
  art: {
    ...HERO,
    kind: 'miser',
    colour: INDIGO,
    reach: { ...HERO.reach, up: 68 },
    anatomy: dressed((build) => ({
      above: 22,
      limbs: [],
      gear: [sackOn(build), hatOn(build)],
      shoe: { shape: SHOES.long, colour: embers.colour },
      hands: WHITE,
      face: { drowse: 0.3 },
    })),
  },
  effects: {
    toll: {
      bursts: () => [
        stamp(figures.of('pickup', { ...purseLook, kind: purse.kind }), 1.4, {
          lift: 52,
          rotation: TURN * 0.4,
          ticks: 36,
        }),
        spray(MOTES.gem, 10, 8, { lift: 44, gravity: 0.2, ticks: 38, scale: [1.1, 0.8] }),
      ],
      sound: motif(embers, [19, 16, 12, 7, 0], 'seldom'),
    },
  },
};
