import { SIDES, type Place, type Side } from '../../../core/geometry';
import { at } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { Cell, type Blocks } from '../../../physics/blocks';
import { connectorSpot } from '../surface';
import { BIOME_TERRAIN } from './biomes/biomes';
import type { Site } from './layout';
import type { PlayedBeat } from './phrase';
import { offset } from './plot';
import { profileFor } from './profiles';
import { scoreTile } from './score';
import { boreThrough } from './shafts';

/** What was put in a tile. Places are in the world's grid. */
export interface Composition {
  beats: PlayedBeat[];
  start: Place;
  /** The outermost spots of the way through. */
  ends: Place[];
  nooks: Place[];
  battlegrounds: Place[];
}

/** Of nooks, and of battlegrounds. */
const MOST_PER_TILE = 2;

/** Replaces a tile's blocks. Nothing here asks whether the result is sound. */
export function composeTile(
  blocks: Blocks,
  site: Site,
  difficulty: number,
  random: Random,
): Composition | null {
  const terrain = BIOME_TERRAIN[site.biome];
  const profile = profileFor(site.columns, terrain.levels, random);
  const score = scoreTile(site, { terrain, profile, difficulty, opening: site.index === 0, random });
  if (!score) return null;

  blocks.fill(site, Cell.Air);
  score.plot.paint(blocks, site);
  terrain.finish?.(blocks, site, random);
  if (site.row > 0) encloseCavern(blocks, site);

  const choose = (places: readonly Place[]): Place[] =>
    random
      .shuffled(places)
      .slice(0, MOST_PER_TILE)
      .map((place) => offset(place, site));
  const ends = SIDES.map((side) => endSpot(site, side));
  return {
    beats: score.beats,
    start: at(ends, 0),
    ends,
    nooks: choose(score.plot.nooks),
    battlegrounds: choose(score.plot.battlegrounds),
  };
}

/** Walls up the ends of a run, and opens the shaft. */
function encloseCavern(blocks: Blocks, site: Site): void {
  if (!site.open[-1]) blocks.fill({ ...site, columns: 1 }, Cell.Solid);
  if (!site.open[1]) blocks.fill({ ...site, column: site.column + site.columns - 1, columns: 1 }, Cell.Solid);
  if (site.shaft) blocks.fill(boreThrough(site, site.shaft), Cell.Air);
}

function endSpot(site: Site, side: Side): Place {
  const { column, row } = connectorSpot(site, side);
  return { column: site.open[side] ? column : column - side, row };
}
