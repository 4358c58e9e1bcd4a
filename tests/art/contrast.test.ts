import { oklab, wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { keysOf, minBy, range } from '../../src/engine/core/lists';
import { blackOrWhiteOn, rgbOf, WHITE } from '../../src/generation/art/colour';
import { INK, WANTED, ZONE_COLOURS } from '../../src/generation/art/gameplayColours';
import { materialOf } from '../../src/generation/art/terrain/rock';
import { CREATURE_COLOURS, HERO_COLOURS, lookIn, SPECIES_COLOURS } from '../support/looks';
import { BACKGROUND_SHARE, difference, DISTINCT, mean, READABLE, VISIONS } from '../support/sight';

const PALETTES = 1000;
const STEPS = [0, 0.25, 0.5, 0.75, 1];

/** A colour as a screen shows it. */
function shown(colour) {
  const [r, g, b] = rgbOf(colour).map((byte) => byte / 255);
  return { mode: 'rgb', r, g, b };
}

const biomes = LOOKS.biomes.kinds;
const looks = range(PALETTES).map((number) =>
  lookIn(`palette${number}`, { index: number % 7, biome: biomes[number % biomes.length] }),
);
const backgroundOf = ({ palette }) =>
  STEPS.flatMap((step) => [palette.sky(step), palette.scenery(step), palette.fog(step)]);

/** The silhouettes, the high sky and the near fog. */
const dark = looks
  .flatMap(({ palette }) =>
    STEPS.flatMap((step) => [palette.scenery(step), palette.sky(step * 0.4), palette.fog(0.6 + step * 0.4)]),
  )
  .map(shown);

/** The low sky, the far fog, the sun and the rock. */
const bright = looks
  .flatMap((look) => {
    const { sky, fog, light } = look.palette;
    return [sky(0.5), sky(0.75), sky(1), fog(0), fog(0.25), fog(0.5), light, materialOf(look).heart];
  })
  .map(shown);

test('the background is 0.4 to 0.6 as light as the terrain', () => {
  const lightnessOf = (colours) => mean(colours.map((colour) => oklab(shown(colour)).l));
  const shares = looks.map((look) => {
    const { lit, shaded, heart } = materialOf(look);
    return lightnessOf(backgroundOf(look)) / lightnessOf([lit, shaded, heart]);
  });
  expect(Math.min(...shares)).toBeGreaterThanOrEqual(BACKGROUND_SHARE.least);
  expect(Math.max(...shares)).toBeLessThanOrEqual(BACKGROUND_SHARE.most);
});

test.each(keysOf(VISIONS))(
  'in %s sight, a body is distinct from all that is dark, and it or its outline from the rest',
  (vision) => {
    const see = (colour) => oklab(VISIONS[vision](colour));
    const [darkSeen, brightSeen, outline] = [dark.map(see), bright.map(see), see(shown(INK))];
    const hidingOutline = brightSeen.filter((backdrop) => difference(outline, backdrop) < DISTINCT);
    for (const [name, colour] of Object.entries({
      ...CREATURE_COLOURS,
      ...HERO_COLOURS,
      ...SPECIES_COLOURS,
      ...ZONE_COLOURS,
    })) {
      const body = see(shown(colour));
      const nearest = minBy([...darkSeen, ...hidingOutline], (backdrop) => difference(body, backdrop));
      expect(difference(body, nearest), name).toBeGreaterThanOrEqual(DISTINCT);
    }
  },
);

test('names read on their outline, and black or white reads on any colour of a palette', () => {
  const ratio = (text, behind) => wcagContrast(shown(text), shown(behind));
  for (const name of [WHITE, WANTED]) expect(ratio(name, INK)).toBeGreaterThanOrEqual(READABLE);
  const ratios = looks.flatMap(backgroundOf).map((colour) => ratio(blackOrWhiteOn(colour), colour));
  expect(Math.min(...ratios)).toBeGreaterThanOrEqual(READABLE);
});
