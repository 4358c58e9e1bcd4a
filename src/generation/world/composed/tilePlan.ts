import type { Place } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import type { PlayedBeat } from './segment';
import { BIOME_TERRAIN } from '../../../content/biomes/biomes';
import type { Theme } from './segmentRun';
import type { TileSite } from './tileGraph';
import { FIRST_SCREEN } from './levels';
import { offset } from './plot';
import { profileFor, startingLow } from './profiles';
import { scoreTile } from './score';
import { boreThrough } from './shafts';

/** What was put in a tile. Places are in the world's grid. */
export interface Composition {
  beats: PlayedBeat[];
  start: Place;
  nooks: Place[];
  battlegrounds: Place[];
}

/** Replaces a tile's blocks. Nothing here asks whether the result is sound. */
export function composeTile(
  blocks: Blocks,
  site: TileSite,
  mood: Pick<Theme, 'difficulty' | 'familiar' | 'random'>,
): Composition | null {
  const terrain = BIOME_TERRAIN[site.biome];
  const opening = site.index === 0;
  // The first screen has to show the scenery, and a switchback needs the sky above it.
  const lowColumns = (opening ? FIRST_SCREEN : 0) + (site.needsSwitchback ? FIRST_SCREEN : 0);
  const profile = startingLow(profileFor(site.columns, terrain.levels, mood.random), lowColumns);
  const score = scoreTile(site, {
    ...mood,
    terrain,
    profile,
    opening,
    needsSwitchback: site.needsSwitchback,
  });
  if (!score) return null;

  const { plot, beats } = score;
  blocks.fill(site, Cell.Air);
  plot.paint(blocks, site);
  terrain.finish(blocks, site, mood.random);
  if (site.row > 0 && site.shaft) blocks.fill(boreThrough(site, site.shaft), Cell.Air);

  const inWorld = (place: Place): Place => offset(place, site);
  return {
    beats,
    start: inWorld(at(plot.starts, 0)),
    nooks: outermost(plot.nooks).map(inWorld),
    battlegrounds: outermost(plot.battlegrounds).map(inWorld),
  };
}

/** At most two, as far apart as can be. That keeps the nook at a cavern's blind end. */
function outermost(places: readonly Place[]): Place[] {
  return places.filter((_, index) => index === 0 || index === places.length - 1);
}
