import { SIDES } from '../../engine/core/geometry';
import { fill, moved, placed, stroke } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { type Gear, SHOES } from '../../generation/art/creatures/anatomy';
import { HERO } from '../../generation/art/creatures/creatures';
import { dressed } from '../../generation/art/creatures/heroAnatomy';
import type { Build } from '../../generation/art/creatures/rig/stance';
import { middleOf, UP } from '../../objects/effects/bursts';
import type { HeroLook } from '../../objects/looks';
import { MOTES, volley } from '../boons/motes.look';
import { wire } from '../traits/trait.look';

const SNOW = oklch(0.9, 0.05, 245);
const STRIPE = oklch(0.42, 0.12, 262);
const PINK = oklch(0.76, 0.16, 5);
const AMBER = oklch(0.72, 0.16, 70);

/** For a trunk that reaches 10 from its middle. */
const STRIPES =
  'M-11 -7 l6 2 -6 2 M-11 -2 l6.5 2 -6.5 2 M11 -5 l-3 1.5 3 1.5 M-4 -11 l1.5 4 1.5 -4 l2 5 2 -5 l1.5 4 1.5 -4';
const EAR = {
  shape: 'M-6 4 L1 -11 L2.5 -16 L4 -10 Q7 -3 5 5 z',
  lining: 'M-2 1 L2 -8 Q4 -3 3 2 z',
  bounds: { x: -6, y: -16, width: 13, height: 21 },
};
/** From the middle of the back. */
const TAIL = 'M2 2 Q-14 3 -13 -9 Q-12 -17 -18 -19';

function tailOn({ half }: Build): Gear {
  return {
    bounds: { x: -half - 25, y: -26, width: 33, height: 35 },
    isBehind: true,
    wobble: 0.14,
    paint: (pen) =>
      moved(pen, -half, 0, () => {
        wire(pen, TAIL, STRIPE, 6.5);
        pen.setLineDash([0.1, 10]);
        stroke(pen, TAIL, css(SNOW), 6.5);
      }),
  };
}

function whiskersOn({ half }: Build): Gear {
  return {
    bounds: { x: half - 6, y: -7, width: 20, height: 16 },
    paint: (pen) => wire(pen, placed('M-2 0 l11 -3 M-2 3 l11 2', half, 0), WHITE, 0.8),
  };
}

export const wildcatLook: HeroLook = {
  art: {
    ...HERO,
    kind: 'wildcat',
    colour: SNOW,
    anatomy: dressed((build) => ({
      accent: PINK,
      above: 13,
      limbs: SIDES.map((side) => ({
        ...EAR,
        x: side * (build.half - 6),
        y: 1 - build.tall,
        turn: 0.1,
        side,
      })),
      gear: [tailOn(build), whiskersOn(build)],
      shoe: { shape: SHOES.paw, colour: SNOW },
      face: { iris: AMBER, pupil: 0.72, brow: 0.45 },
      markings: (pen) => fill(pen, placed(STRIPES, 0, 0, 0, build.half / 10, build.tall / 10), css(STRIPE)),
    })),
  },
  effects: {
    feast: {
      bursts: (_, { body }) => [
        volley(MOTES.heart, 3, middleOf(body), {
          heading: UP,
          spread: 0.4,
          speed: 8,
          ticks: 28,
          scale: [1, 0.7],
        }),
      ],
      sound: [
        { wave: 'sawtooth', from: 480, to: 860, length: 0.1, volume: 0.18, attack: 0.03 },
        { wave: 'sawtooth', from: 860, to: 420, length: 0.2, volume: 0.18, delay: 0.08 },
      ],
    },
  },
};
