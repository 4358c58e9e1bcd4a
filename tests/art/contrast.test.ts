import { interpolate, oklab, wcagContrast } from 'culori';
import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { keysOf, minBy, range } from '../../src/engine/core/lists';
import { rgbOf, WHITE } from '../../src/generation/art/colour';
import { INK, WANTED, ZONE_COLOURS } from '../../src/generation/art/gameplayColours';
import { adventureLookOf } from '../../src/generation/art/look';
import { DAYLIGHT } from '../../src/generation/art/palette';
import { materialOf, shadowOf } from '../../src/generation/art/terrain/rock';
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
const byDay = looks
  .map(({ seed, biome }) => adventureLookOf(seed, biome))
  .filter(({ palette }) => palette.mood.isDaylight);
const backgroundOf = ({ palette }) =>
  STEPS.flatMap((step) => [palette.sky(step), palette.scenery(step), palette.fog(step)]);

/** The silhouettes, the high sky and the near fog. */
const dark = looks
  .flatMap(({ palette }) =>
    STEPS.flatMap((step) => [palette.scenery(step), palette.sky(step * 0.4), palette.fog(0.6 + step * 0.4)]),
  )
  .map(shown);

/** The low sky, the far fog, the sun and the rock, and by day all of the background. */
const bright = looks
  .flatMap((look) => {
    const { sky, fog, light } = look.palette;
    return [sky(0.5), sky(0.75), sky(1), fog(0), fog(0.25), fog(0.5), light, materialOf(look).heart];
  })
  .concat(byDay.flatMap(backgroundOf))
  .map(shown);

const lightnessOf = (colours) => mean(colours.map((colour) => oklab(shown(colour)).l));

test('by day, rock is darker than all of the sky from just under its top', () => {
  expect(new Set(byDay.map(({ palette }) => palette.mood))).toEqual(new Set(Object.values(DAYLIGHT)));
  const gaps = byDay.map((look) => {
    const { colour, alpha } = shadowOf(look.palette, 0.2);
    const rock = interpolate([shown(materialOf(look).lit), shown(colour)])(alpha);
    return Math.min(...STEPS.map((step) => lightnessOf([look.palette.sky(step)]))) - oklab(rock).l;
  });
  expect(Math.min(...gaps)).toBeGreaterThan(0.02);
});

test("Classic's background is 0.4 to 0.6 as light as the terrain", () => {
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

test('names read on their outline', () => {
  const ratio = (text, behind) => wcagContrast(shown(text), shown(behind));
  for (const name of [WHITE, WANTED]) expect(ratio(name, INK)).toBeGreaterThanOrEqual(READABLE);
});
