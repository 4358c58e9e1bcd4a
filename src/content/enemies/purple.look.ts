import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { edged, fill, placed, rounded, within } from '../../generation/art/brush';
import { css, oklch, shadeOf, WHITE, type Colour } from '../../generation/art/colour';
import {
  accentOf,
  buildOf,
  markingsOf,
  SHOES,
  trunkOf,
  type Anatomy,
} from '../../generation/art/creatures/anatomy';
import { pairOf, type Face } from '../../generation/art/creatures/face';
import { INK } from '../../generation/art/gameplayColours';
import type { EnemyLook } from '../../objects/looks';

/** Right-hand horns, drawn from the trunk's top corner. */
const HORNS = {
  pointed: 'M-1 7 L0 -9 L-10 2 z',
  bull: 'M-3 8 Q10 3 4 -9 Q3 -1 -8 1 z',
  swept: 'M-1 7 Q3 -6 -7 -10 Q-5 -3 -10 2 z',
  forked: 'M-1 7 L3 -8 L-3 -3 L-6 -8 L-10 2 z',
  ram: 'M-9 2 Q-4 -9 4 -4 Q9 2 3 9 Q4 1 -2 5 z',
  stubs: 'M-2 5 Q0 -7 -4 -6 Q-8 -5 -9 2 z',
};
const TAIL = 'M2 2 Q-7 3 -8 -5 L-11 -4 L-8 -12 L-3 -6 L-5.5 -5.5 Q-4 -1 2 -2 z';

/** Purple: horns, brows and teeth. */
export const purpleLook: EnemyLook = {
  colour: oklch(0.62, 0.23, 308),
  reach: { front: 36, back: 36 },
  anatomy,
};

function anatomy(random: Random, skin: Colour): Anatomy {
  const build = buildOf(random, 14, 17);
  const { half, tall } = build;
  const taper = random.between(-0.28, 0.2);
  const horn = random.pick(Object.values(HORNS));
  const accent = accentOf(random, skin);
  const size = random.between(4.2, 5.4);
  const third = { x: 2, y: 3.6 - tall, across: 2.8, down: 2.8, inward: 0 };
  const tail = { shape: TAIL, bounds: { x: -11, y: -12, width: 13, height: 15 }, turn: 0, side: 1 };
  return {
    build,
    trunk: trunkOf(build, taper, random.between(0.2, 0.6), random.between(0.3, 0.9)),
    accent,
    above: 10,
    beside: 7,
    crest: () => SIDES.map((side) => placed(horn, side * half * Math.min(1, 1 - taper), -tall, 0, side)),
    limbs: random.chance(0.5) ? [{ ...tail, x: 3 - half, y: tall - 6 }] : [],
    shoe: { shape: SHOES.claw, colour: accent },
    hands: shadeOf(skin, -0.08),
    face: {
      eyes: [
        ...pairOf(-3.5, size, random.between(4, 5.4), random.between(0.6, 2)),
        ...(random.chance(0.25) ? [third] : []),
      ],
      pupil: random.between(0.42, 0.58),
      iris: oklch(0.6, 0.2, random.pick([25, 60, 308])),
      brow: random.between(0.7, 1),
      mouth: jaws(random.between(14, 20), random.int(2, 5), random.chance(0.4)),
    },
    inside: markingsOf(random, build, skin, accent),
  };
}

function jaws(width: number, teeth: number, hasTusks: boolean): Face['mouth'] {
  const [left, top, tooth] = [1.5 - width / 2, 3, width / teeth];
  const row = (x: number, y: number, bite: number): string =>
    `M${x} ${y} ${range(teeth)
      .map(() => `l${tooth / 2} ${bite} ${tooth / 2} ${-bite}`)
      .join('')}`;
  return (pen, gape) => {
    const depth = (hasTusks ? 3 : 5) + gape * 3.5;
    const opening = rounded(left, top, width, depth, [1.5, 1.5, 4, 4]);
    fill(pen, opening, css(INK));
    within(pen, opening, () => {
      if (!hasTusks || gape > 0) fill(pen, row(left, top + 0.6, 3.6), css(WHITE));
      if (gape > 0) fill(pen, row(left + tooth / 2, top + depth - 0.6, -2.6), css(WHITE));
    });
    if (!hasTusks) return;
    for (const x of [left, left + width - 4])
      edged(pen, `M${x} ${top + depth} l2 -6.5 2 6.5 z`, css(WHITE), css(INK), 0.6);
  };
}
