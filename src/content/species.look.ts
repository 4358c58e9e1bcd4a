import type { Random } from '../engine/core/random';
import { type Colour, WHITE } from '../generation/art/colour';
import { accentOf, type Anatomy, type Gear, markingsOf, trunkOf } from '../generation/art/creatures/anatomy';
import { lips, pairOf } from '../generation/art/creatures/face';
import type { EnemyLook } from '../objects/looks';
import type { TraitLook } from './traits/trait.look';

/** Draws a species from its traits, so that its outline tells what it does. `girth` adds to their bulk. */
export function speciesLook(traits: readonly TraitLook[], girth = 0): EnemyLook {
  const { colour = WHITE, bulk = 0 } = traits.find((it) => it.colour) ?? {};
  return {
    colour,
    reach: { front: 52, back: 52, up: 80 },
    anatomy(random, skin) {
      const anatomy = plainBody(random, skin, bulk + girth);
      for (const trait of traits) trait.adorn(anatomy, skin);
      return anatomy;
    },
    standIn: (frame, enemy) => traits.some((it) => it.standIn?.(frame, enemy)),
    turn: (enemy) => traits.reduce((sum, it) => sum + (it.turn?.(enemy) ?? 0), 0),
    tell: (...args) => traits.forEach((it) => it.tell?.(...args)),
  };
}

/** All that the seed decides: the proportions, the eyes and the markings. */
function plainBody(random: Random, skin: Colour, bulk: number): Anatomy & { gear: Gear[] } {
  const build = {
    half: random.between(11, 13) * (1 + bulk),
    tall: random.between(10, 11.5) * (1 + bulk / 2),
    legs: 10,
  };
  const accent = accentOf(random, skin);
  const eye = random.between(3.6, 4.6);
  return {
    build,
    trunk: trunkOf(build, random.between(-0.15, 0.2), random.between(0.8, 1.1), random.between(0.7, 1)),
    accent,
    above: 0,
    gear: [],
    face: {
      eyes: random.chance(0.35)
        ? [{ x: 2, y: -3, across: eye * 1.45, down: eye * 1.3, inward: 1 }]
        : pairOf(-3, eye, eye * 1.15, 0.3),
      pupil: random.between(0.42, 0.56),
      brow: random.between(0.6, 1),
      mouth: lips(2, 5.5, 8, -2, 3),
    },
    inside: markingsOf(random, build, skin, accent),
  };
}
