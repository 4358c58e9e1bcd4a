import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { keysOf, range } from '../../src/engine/core/lists';
import { hueTurn, type Colour } from '../../src/generation/art/colour';
import { ZONE_COLOURS } from '../../src/generation/art/gameplayColours';
import { MOODS, rybColours } from '../../src/generation/art/palette';
import { materialOf } from '../../src/generation/art/terrain/rock';
import { ramLook } from '../extending/ram.look';
import { CREATURE_COLOURS, lookIn } from '../support/looks';

const looks = range(200).flatMap((seed) =>
  LOOKS.biomes.kinds.map((biome) => lookIn(`seed${seed}`, { index: seed % 7, biome })),
);
const TENTHS = range(11).map((step) => step / 10);
const backgrounds = looks.flatMap(({ palette }) =>
  TENTHS.flatMap((step) => [palette.sky(step), palette.scenery(step), palette.fog(step)]),
);
const paletteAt = (seed: string, index: number) => lookIn(seed, { index, biome: 'city' }).palette;

test('three colours from red are the painter’s primaries', () => {
  const hues = rybColours(3, 0, { lightness: 0.6, chroma: 0.1 }).map(({ hue }) => hue);
  expect(hues).toEqual([25, 100, 255]);
});

test('a sweep can start anywhere and run backwards past red', () => {
  const hues = rybColours(3, 60, { lightness: 0.6, chroma: 0.1 }, -60).map(({ hue }) => hue);
  expect(hues).toEqual([58, 25, 312]);
});

test('the background leaves strong colour to gameplay', () => {
  expect(backgrounds.filter(({ chroma }) => chroma >= 0.15)).toEqual([]);
});

test('nothing dark is yellow or orange', () => {
  expect(backgrounds.filter(({ lightness, hue }) => lightness < 0.45 && hue > 45 && hue < 125)).toEqual([]);
});

test('nearer scenery is darker, and darker than its fog', () => {
  for (const { palette } of looks) {
    const lightnesses = TENTHS.map((step) => palette.scenery(step).lightness);
    expect(lightnesses).toEqual(lightnesses.toSorted((one, other) => other - one));
    expect(TENTHS.every((step) => palette.scenery(step).lightness < palette.fog(step).lightness)).toBe(true);
  }
});

test('terrain is much lighter than the scenery behind it', () => {
  for (const look of looks) {
    expect(materialOf(look).lit.lightness - look.palette.scenery(0).lightness).toBeGreaterThan(0.25);
  }
});

test('stone stays light and coloured to the heart of a mass', () => {
  for (const { lit, shaded, heart } of looks.map(materialOf)) {
    expect(shaded.lightness).toBeGreaterThan(0.62);
    expect(heart.lightness).toBeGreaterThan(0.5);
    expect(Math.min(lit.chroma, shaded.chroma, heart.chroma)).toBeGreaterThan(0.035);
  }
});

test('no two fighters share a hue, with each other or with a zone', () => {
  // The manual's example has to pass too.
  const fighters = Object.entries({ ...CREATURE_COLOURS, example: ramLook.colour }).filter(
    ([kind]) => kind !== 'villager',
  );
  for (const [kind, colour] of fighters) {
    const gapTo = ({ hue }: Colour) => Math.abs(hueTurn(colour.hue, hue));
    for (const [other, otherColour] of fighters.filter(([it]) => it !== kind))
      expect(gapTo(otherColour), `the hues of ${kind} and ${other}`).toBeGreaterThan(40);
    for (const [zone, zoneColour] of Object.entries(ZONE_COLOURS))
      expect(gapTo(zoneColour), `the hues of ${kind} and the ${zone} zone`).toBeGreaterThan(10);
  }
});

test('every mood occurs', () => {
  const seen = new Set(looks.map(({ palette }) => palette.mood));
  expect(keysOf(MOODS).filter((name) => !seen.has(MOODS[name]))).toEqual([]);
});

test('seeds that count up never start in the same mood', () => {
  for (const number of range(800).map((step) => 100 + step)) {
    expect(paletteAt(`p${number}`, 0).mood).not.toBe(paletteAt(`p${number + 1}`, 0).mood);
  }
});

test('the next tile has a sky of its own, but a related one', () => {
  for (const seed of range(300).map(String)) {
    const [here, next] = [paletteAt(seed, 2), paletteAt(seed, 3)];
    expect(next.sky(0.5)).not.toEqual(here.sky(0.5));
    expect(Math.abs(hueTurn(here.sky(0).hue, next.sky(0).hue))).toBeLessThan(
      here.mood === next.mood ? 20 : 100,
    );
  }
});
