// The tile graph: a row of surface tiles, and runs of caverns that hang below it.
import type { Area, Side } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream, type Random } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import { surfaceBiomes, TILE_COLUMNS } from '../surface';
import type { BiomeRecipe } from './segment';
import { BORE, type Shaft } from './shafts';

/** A tile before it has terrain. */
export interface TileSite extends Area {
  index: number;
  biome: BiomeRecipe;
  neighbours: number[];
  /** Whether another tile adjoins each end. */
  open: Record<Side, boolean>;
  /** One surface tile does, so that no world is crossed by holding right. */
  needsSwitchback: boolean;
  /** Shared with the tile above or below. */
  shaft?: Shaft;
}

export interface Layout {
  /** The surface from left to right, then the caverns. */
  sites: TileSite[];
  tour: number[];
}

/** The indexes of the surface tiles above the two ends of a run of caverns. */
interface Run {
  first: number;
  last: number;
}

const TILE_COUNT = { min: 5, max: 8 };
const SHORTEST_RUN = 2;

/** A longer world is made of several districts, each with its own run of caverns. */
const TILES_PER_DISTRICT = TILE_COUNT.max;

/** Columns. A tile with a shaft or the switchback needs room for other segments on both sides of it. */
const WIDE_TILE = 70;

/** Columns from a shaft to the ends of its tile: room for a segment, and more than the camera sees. */
const SHAFT_INSET = 26;

/** Columns. A world's first screen is left to its opening segments. */
const FIRST_SHAFT_INSET = 40;

const ODDS = { touringCaverns: 0.85, launcherShaft: 0.65 };

export function layOut(seed: string, biomes: readonly BiomeRecipe[], wanted?: number): Layout {
  const random = stream(seed, 'composed', 'layout');
  const { surfaceTiles, runs } = planRuns(wanted ?? random.int(TILE_COUNT.min, TILE_COUNT.max), random);
  const sites = surfaceSites(surfaceTiles, runs, biomes, random);
  const tour = range(surfaceTiles);
  for (const run of runs) {
    const biome = stream(seed, 'composed', 'underground', run.first).pick(
      biomes.filter(({ isUnderground }) => isUnderground),
    );
    const caverns = hangCaverns(sites, run, biome, random);
    if (random.chance(ODDS.touringCaverns)) {
      tour.splice(tour.indexOf(run.first) + 1, run.last - run.first - 1, ...caverns);
    }
  }
  return { sites, tour };
}

function planRuns(tiles: number, random: Random): { surfaceTiles: number; runs: Run[] } {
  const districts = Math.ceil(tiles / TILES_PER_DISTRICT);
  const runs: Run[] = [];
  let surfaceTiles = 0;
  for (const district of range(districts)) {
    const size = Math.floor((tiles + district) / districts);
    // The surface outreaches the run, so that the loop always has a branch.
    const longest = Math.floor((size - 1) / 2);
    const length = longest < SHORTEST_RUN ? 0 : random.int(SHORTEST_RUN, longest);
    const first = surfaceTiles + random.int(0, size - 2 * length);
    if (length > 0) runs.push({ first, last: first + length - 1 });
    surfaceTiles += size - length;
  }
  return { surfaceTiles, runs };
}

function surfaceSites(
  count: number,
  runs: readonly Run[],
  biomes: readonly BiomeRecipe[],
  random: Random,
): TileSite[] {
  const shaftTiles = new Set(runs.flatMap(({ first, last }) => [first, last]));
  // A tile with a shaft has too little room for the switchback, and the first tile is the last resort.
  const roomy = range(count).filter((index) => index > 0 && !shaftTiles.has(index));
  const switchbackTile = roomy.length > 0 ? random.pick(roomy) : 0;
  let column = 0;
  const sites = surfaceBiomes(random, biomes, count).map((biome, index): TileSite => {
    const columns = random.int(
      shaftTiles.has(index) || index === switchbackTile ? WIDE_TILE : TILE_COLUMNS.min,
      TILE_COLUMNS.max,
    );
    column += columns;
    return {
      index,
      biome,
      column: column - columns,
      row: 0,
      columns,
      rows: TILE_ROWS,
      needsSwitchback: index === switchbackTile,
      ...unjoined(),
    };
  });
  joinInRow(sites);
  return sites;
}

/** Adds a run's caverns to the sites, and returns their indexes. */
function hangCaverns(sites: TileSite[], { first, last }: Run, biome: BiomeRecipe, random: Random): number[] {
  const caverns = sites.slice(first, last + 1).map((top, step): TileSite => ({
    ...top,
    index: sites.length + step,
    biome,
    row: TILE_ROWS,
    needsSwitchback: false,
    ...unjoined(),
  }));
  joinInRow(caverns);

  // The way in is never a launcher, which would throw the player straight out again.
  sink({ kind: 'chimney', facing: -1 }, at(sites, first), at(caverns, 0), random);
  const kind = random.chance(ODDS.launcherShaft) ? 'launcher' : 'chimney';
  sink({ kind, facing: 1 }, at(sites, last), at(caverns, -1), random);
  sites.push(...caverns);
  return caverns.map((cavern) => cavern.index);
}

function sink(shaft: Omit<Shaft, 'x'>, top: TileSite, cavern: TileSite, random: Random): void {
  const leftmost = top.index === 0 ? FIRST_SHAFT_INSET : SHAFT_INSET;
  const x = random.int(leftmost, top.columns - SHAFT_INSET - BORE[shaft.kind]);
  top.shaft = cavern.shaft = { ...shaft, x };
  join(top, cavern);
}

function joinInRow(sites: readonly TileSite[]): void {
  sites.slice(1).forEach((right, index) => {
    const left = at(sites, index);
    left.open[1] = right.open[-1] = true;
    join(left, right);
  });
}

function unjoined(): Pick<TileSite, 'neighbours' | 'open'> {
  return { neighbours: [], open: { [-1]: false, 1: false } };
}

function join(a: TileSite, b: TileSite): void {
  a.neighbours.push(b.index);
  b.neighbours.push(a.index);
}
