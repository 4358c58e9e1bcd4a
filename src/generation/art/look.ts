import { stream } from '../../engine/core/random';
import { seedKey } from '../../engine/core/text';
import { VIEW } from '../../engine/core/units';
import type { BiomeArt } from './biomeArt';
import { moodAt, MOODS, paletteOf, type Mood, type Palette } from './palette';
import type { Sun } from './scenery/scene';
import type { Drift } from './weather/drift';
import { MIST } from './weather/drifts';

/** The light in a tile. */
export interface Lighting {
  seed: string;
  index: number;
  palette: Palette;
  sun: Sun;
}

/** All that the painters know about a tile, other than its blocks. */
export interface Look extends Lighting {
  biome: BiomeArt & { kind: string };
  /** Whether rock falls from a bright edge into a dark heart. Classic's small blocks stay bright all through. */
  isShaded: boolean;
}

/** Time passes from tile to tile, so neighbours are alike and a world crosses two or three moods. */
const DAYS_PER_TILE = 0.045;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const LARGE_PRIME = 1_000_003;

export function lookOf(seed: string, index: number, biome: Look['biome']): Look {
  return { ...lightingOf(seed, index, biome.moods), biome, isShaded: false };
}

const DAYLIGHT_ODDS = 0.5;

/** An Adventure's world looks the same all over. `moods` overrule the biome's. */
export function adventureLookOf(seed: string, biome: Look['biome'], moods = biome.moods): Look {
  const byDay = stream(seed, 'art', 'daylight').chance(DAYLIGHT_ODDS) ? biome.daylight : undefined;
  return { ...lightingOf(seed, 0, moods ?? byDay), biome, isShaded: true };
}

/** That of the time of day, unless `moods` are given in its place. */
export function lightingOf(seed: string, index: number, moods?: readonly Mood[]): Lighting {
  const { mood, progress } = moodAt(startingTime(seedKey(seed)) + index * DAYS_PER_TILE);

  const palette = paletteOf(moods ? stream(seed, 'art', 'mood').pick(moods) : mood, progress);
  return { seed, index, palette, sun: sunOf(seed, palette.mood) };
}

/** Reads the seed as a number and steps by the golden ratio: seeds that count up never share a mood. */
function startingTime(seed: string): number {
  let number = 0;
  for (let index = 0; index < seed.length; index++)
    number = (number * 10 + seed.charCodeAt(index)) % LARGE_PRIME;
  return (number * GOLDEN_RATIO) % 1;
}

/** It hangs in the same place in every tile, so that a cross-fade does not show two. */
function sunOf(seed: string, { luminary }: Mood): Sun {
  const random = stream(seed, 'art', 'sun');
  const side = random.side();
  return {
    side,
    x: VIEW.width / 2 + side * random.between(130, 380),
    y: random.between(185, 235),
    radius: luminary === 'sun' ? random.between(62, 88) : random.between(40, 56),
  };
}

/** What moves through the air behind the terrain. It is small, pale or far, so that it is never taken for a threat. */
export function weatherOf({ biome, palette: { mood } }: Look): readonly Drift[] {
  const { day, night = day, storm = day } = biome.weather;
  if (mood === MOODS.storm) return storm;
  if (mood === MOODS.night) return night;
  return mood === MOODS.haze && !day.includes(MIST) ? [MIST, ...day] : day;
}
