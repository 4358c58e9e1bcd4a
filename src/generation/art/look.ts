import { BIOME_ART } from '../../content/biomes/biomes.look';
import { stream } from '../../engine/core/random';
import { seedKey } from '../../engine/core/text';
import { VIEW } from '../../engine/core/units';
import type { Biome, Tile } from '../../engine/world';
import { moodAt, paletteOf, type Mood, type Palette } from './palette';
import type { Sun } from './scenery/scene';

/** All that the painters know about a tile, other than its blocks. */
export interface Look {
  seed: string;
  index: number;
  biome: Biome;
  palette: Palette;
  sun: Sun;
}

/** Time passes from tile to tile, so neighbours are alike and a world crosses two or three moods. */
const DAYS_PER_TILE = 0.045;

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const LARGE_PRIME = 1_000_003;

export function lookOf(seed: string, { index, biome }: Pick<Tile, 'index' | 'biome'>): Look {
  const { mood, progress } = moodAt(startingTime(seedKey(seed)) + index * DAYS_PER_TILE);
  const { moods } = BIOME_ART[biome];
  const palette = paletteOf(moods ? stream(seed, 'art', 'mood').pick(moods) : mood, progress);
  return { seed, index, biome, palette, sun: sunOf(seed, mood) };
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
