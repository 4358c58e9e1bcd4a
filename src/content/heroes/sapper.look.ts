import { edged, fill, moved, oval, rounded } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { type Gear, SHOES } from '../../generation/art/creatures/anatomy';
import { HERO } from '../../generation/art/creatures/creatures';
import { dressed } from '../../generation/art/creatures/heroAnatomy';
import type { Build } from '../../generation/art/creatures/rig/stance';
import { INK } from '../../generation/art/gameplayColours';
import { FLAME, paintPart, STEEL } from '../../generation/art/pictures/parts';
import { middleOf, sparks } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { HeroLook } from '../../objects/looks';
import { FAMILIES, motif } from '../boons/families.look';
import { FOUNTAIN, mote, stamp } from '../boons/motes.look';
import { bomb } from '../pickups/bomb';
import { bombLook } from '../pickups/bomb.look';

const { blast } = FAMILIES;

const SLATE = oklch(0.7, 0.07, 250);
const COPPER = oklch(0.68, 0.19, 36);
/** (0, 0) is the middle of the top of the trunk. */
const HELMET = 'M-23 3 Q-22 -1 -16 -1 Q-15 -15 0 -15 T16 -1 Q24 -1 25 3 z';
const SHELTER = mote('helmet', COPPER, HELMET, 25);

function helmetOn({ tall }: Build): Gear {
  return {
    bounds: { x: -26, y: -tall - 20, width: 54, height: 26 },
    paint: (pen) =>
      moved(pen, 0, -tall - 1, () => {
        paintPart(pen, HELMET, COPPER, [-15, 3]);
        fill(pen, 'M-15 -6 H15 l1 4 H-16 z', css(INK));
        for (const x of [-2, 8]) {
          edged(pen, oval(x, -5, 4.2), css(STEEL), css(INK), 1.1);
          fill(pen, oval(x, -5, 2.6), css(FLAME));
        }
      }),
  };
}

/** Sticks of powder. They are unlit, as a lit fuse marks a creature that blows up. */
function packOn({ half }: Build): Gear {
  return {
    bounds: { x: -half - 23, y: -21, width: 32, height: 35 },
    isBehind: true,
    wobble: 0.05,
    paint: (pen) =>
      moved(pen, -half - 8, -2, () => {
        pen.rotate(-0.2);
        for (const x of [-8, -2.5, 3]) paintPart(pen, rounded(x, -11, 5.5, 20, 2), COPPER, [-11, 11], 1.3);
        paintPart(pen, rounded(-8.5, -1, 17.5, 4, 1), STEEL, [-1, 3], 1.1);
      }),
  };
}

export const sapperLook: HeroLook = {
  art: {
    ...HERO,
    kind: 'sapper',
    colour: SLATE,
    anatomy: dressed((build) => ({
      above: 13,
      limbs: [],
      gear: [packOn(build), helmetOn(build)],
      shoe: { shape: SHOES.boot, colour: COPPER, size: 1.15 },
      hands: COPPER,
      face: { brow: 0.3 },
    })),
  },
  effects: {
    freshBomb: {
      bursts: (_, { body }) => [
        stamp(figures.of('pickup', { ...bombLook, kind: bomb.kind }), 1.3, {
          anchor: middleOf(body),
          ahead: -26,
          lift: 22,
          ticks: 26,
        }),
        sparks(blast.colour, 5, 6),
      ],
      sound: motif(blast, [0, 7]),
    },
    blastProof: {
      bursts: (_, { body }) => [
        stamp(SHELTER, 1.6, { anchor: middleOf(body), lift: 26, ticks: 34 }),
        sparks(STEEL, 6, 9, FOUNTAIN),
      ],
      sound: motif(FAMILIES.steel, [7, 7], 'seldom'),
    },
  },
};
