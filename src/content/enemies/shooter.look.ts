import { range } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { edged, fill, oval, placed } from '../../generation/art/brush';
import { type Colour, css, oklch, shadeOf } from '../../generation/art/colour';
import { accentOf, type Anatomy, markingsOf, SHOES, trunkOf } from '../../generation/art/creatures/anatomy';
import { pairOf } from '../../generation/art/creatures/face';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { EnemyLook } from '../../objects/looks';

const SPINES = ['M-4 3 L0 -8 L4 3 z', 'M-4 3 Q-5 -6 0 -6 T4 3 z', 'M-4 3 Q-2 -3 -5 -8 Q4 -5 4 3 z'];
/** px below the trunk's middle, which is where its shots fly. */
const SNOUT_LEVEL = 2;

/** Cyan: squat and spiny, with a cannon for a snout. */
export const shooterLook: EnemyLook = {
  colour: oklch(0.8, 0.15, 200),
  reach: { front: 39, back: 39 },
  anatomy,
};

function anatomy(random: Random, skin: Colour): Anatomy {
  const build = { half: random.between(14, 17), tall: random.between(11, 13), legs: 8 };
  const { half, tall } = build;
  const accent = accentOf(random, skin);
  const [spine, spines] = [random.pick(SPINES), random.int(2, 4)];
  const [muzzle, bore] = [half + random.between(6, 10), random.between(5, 7.5)];
  const eye = random.between(3.4, 4.6);
  const snout = `M8 -4 q9 1 ${muzzle - 8} ${4 - bore} a3 ${bore} 0 0 1 0 ${bore * 2} Q17 3 8 4 z`;
  return {
    build,
    trunk: trunkOf(build, random.between(0, 0.2), random.between(0.9, 1.3), random.between(0.3, 0.7)),
    accent,
    above: 7,
    beside: 13,
    crest: () => [
      placed(snout, 0, SNOUT_LEVEL),
      ...range(spines).map((index) => {
        const turn = -0.15 - (index * 1.3) / (spines - 1);
        return placed(spine, Math.sin(turn) * (half - 1), -Math.cos(turn) * (tall - 0.5), turn);
      }),
    ],
    shoe: { shape: SHOES.paw, colour: shadeOf(skin, 0.12) },
    face: {
      eyes: random.chance(0.5)
        ? [{ x: 2, y: -3, across: eye * 1.4, down: eye * 1.35, inward: 1 }]
        : pairOf(-3, eye, eye * 1.2, 0.2),
      pupil: 0.5,
      brow: 0.7,
      reach: muzzle + 5,
      mouth(pen, gape) {
        edged(pen, oval(muzzle, SNOUT_LEVEL, 3, bore), css(skin), css(INK), 0.9);
        fill(pen, oval(muzzle + 0.4, SNOUT_LEVEL, 1.9, bore - 1.8), css(gape === 1 ? DANGER : INK));
      },
    },
    inside: markingsOf(random, build, skin, accent),
  };
}
