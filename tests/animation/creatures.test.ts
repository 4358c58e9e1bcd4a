import { describe, expect, test } from 'vitest';
import { keysOf, range } from '../../src/engine/core/lists';
import { CROWN } from '../../src/generation/art/creatures/anatomy';
import { assemble } from '../../src/generation/art/creatures/assembly';
import { kitOf } from '../../src/generation/art/creatures/creatures';
import { kitFor } from '../../src/generation/art/creatures/kit';
import { Rig } from '../../src/generation/art/creatures/rig/rig';
import { CREATURE_COLOURS, CREATURES } from '../support/looks';

function partsOf(kit, vitals, act = 'none') {
  const parts = [];
  const rig = new Rig(kit.build, { x: 0, y: 0, facing: 1, footing: 'ground', act });
  assemble(kit, rig.stance(), vitals, (part) => parts.push(part));
  return parts;
}

describe.each(keysOf(CREATURE_COLOURS).filter((kind) => kind !== 'villager'))('a %s', (kind) => {
  const kits = range(24).map((index) => kitOf({ seed: `looks${index}`, art: CREATURES[kind], elite: false }));

  test('has its own body and face on each seed, and always fits a tunnel', () => {
    const anatomies = kits.map(({ anatomy }) => anatomy);
    const widths = anatomies.map(({ build }) => 2 * build.half);
    expect(new Set(anatomies.map(({ trunk }) => trunk)).size).toBe(24);
    expect(new Set(anatomies.map(({ face }) => JSON.stringify(face.eyes))).size).toBeGreaterThan(12);
    expect(Math.max(...widths) - Math.min(...widths)).toBeGreaterThan(3.5);
    for (const { build } of anatomies) expect(build.legs + 2 * build.tall).toBeLessThanOrEqual(CROWN);
  });

  test('shows low health by more than its outline', () => {
    const [kit] = kits;
    expect(partsOf(kit, { health: 1 })).toEqual(expect.arrayContaining([kit.rims[4], kit.bodies.whole]));
    expect(partsOf(kit, { health: 0.1 })).toEqual(expect.arrayContaining([kit.rims[0], kit.bodies.patched]));
  });

  test('is drawn from few parts', () => {
    const most = Math.max(...kits.map((kit) => partsOf(kit, { health: 1 }, 'windUp').length));
    expect(most).toBeLessThanOrEqual(kind === 'player' ? 21 : 11);
  });
});

test('limbs of different shapes have their own pictures, and twins share theirs', () => {
  const { anatomy } = kitOf({ seed: 'limbs', art: CREATURES.green, elite: false });
  const [ear, twin] = anatomy.limbs;
  const limbs = [ear, twin, { ...ear, shape: 'M0 0 h9 v2 z' }, { ...ear, lining: 'M0 0 h1 v1 z' }];
  const keys = kitFor('beast', { ...anatomy, limbs }, CREATURE_COLOURS.green, 'common').limbs.map(
    ({ ink, shades }) => [ink, ...shades].map(({ key }) => key),
  );
  expect(keys[1]).toEqual(keys[0]);
  expect(new Set(keys.flat()).size).toBe(3 * keys[0].length);
});
