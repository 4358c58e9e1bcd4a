import type { Random } from '../../engine/core/random';
import { oklch, shadeOf, type Colour } from '../../generation/art/colour';
import { buildOf, markingsOf, SHOES, trunkOf, type Anatomy } from '../../generation/art/creatures/anatomy';
import { lips } from '../../generation/art/creatures/face';
import type { EnemyLook } from '../../objects/looks';

/** What an antenna ends in, drawn on from the top of its stalk. */
const TIPS = {
  bulb: 'a3 3 0 1 1 .1 0 z',
  arrow: 'h-4 l4 -6 4 6 z',
  leaf: 'q-3 -7 5 -6 q1 6 -5 6 z',
  cup: 'q-5 0 -5 -5 h10 q0 5 -5 5 z',
};

/** How the antennae lean. */
const ANTENNAE = [[0], [0], [-1, 1]];

/** Yellow: a dome with an antenna and one drowsy eye. */
export const yellowLook: EnemyLook = {
  colour: oklch(0.89, 0.17, 98),
  anatomy,
};

function anatomy(random: Random, skin: Colour): Anatomy {
  const build = buildOf(random, 14, 18, 11.5);
  const accent = oklch(random.between(0.74, 0.82), 0.15, random.between(50, 85));
  const [stalk, eye] = [random.between(4, 9), random.between(5.8, 8)];
  const tip = `M0 ${-stalk} ${random.pick(Object.values(TIPS))}`;
  return {
    build,
    trunk: trunkOf(build, random.between(0, 0.3), random.between(1, 1.4), random.between(0.25, 0.6)),
    accent,
    above: stalk + 5,
    limbs: random.pick(ANTENNAE).map((lean) => ({
      shape: `M-1 4 V${-stalk - 1} h2 V4 z ${tip}`,
      lining: tip,
      bounds: { x: -5, y: -stalk - 7, width: 11, height: stalk + 11 },
      x: lean * 5,
      y: 1 + Math.abs(lean) - build.tall,
      turn: Math.abs(lean) * 0.45,
      side: lean || 1,
    })),
    shoe: { shape: SHOES.paw, colour: shadeOf(skin, 0.12) },
    face: {
      eyes: [{ x: 2, y: -2.5, across: eye, down: Math.min(7, eye * random.between(0.85, 1.1)), inward: 0.6 }],
      pupil: random.between(0.42, 0.6),
      iris: oklch(0.55, 0.13, random.between(0, 360)),
      drowse: random.between(0.1, 0.42),
      mouth: lips(3, 7, random.between(4, 11), random.between(-1.5, 3.5), 3),
    },
    inside: markingsOf(random, build, skin, accent),
  };
}
