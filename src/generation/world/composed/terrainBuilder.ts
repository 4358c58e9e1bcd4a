import { type Area, boxOf, overlaps, type Place, type Side } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { findRoutes } from '../../../engine/routes/routeSearch';
import { tileHolding } from '../../../engine/world';
import type { Landscape, LandscapeOptions } from '../landscape';
import {
  areaAround,
  assemble,
  type Assembly,
  extentOf,
  faultOf,
  type Section,
  type TerrainKit,
} from './assembly';
import { LOOKOUT_HEIGHT } from './commonSegments';
import { Course, DeadEnd } from './course';
import { HEADROOM, type Use } from './plot';
import { type Beat, SECTION_NAMES } from './segment';
import { planStory, type StoryPlan, type StoryRules } from './story';
import { cutIntoTiles } from './tiling';

/** The Adventure's terrain, with what it was built for. */
export interface ComposedLandscape extends Landscape, Pick<Assembly, 'machines' | 'crossings' | 'sections'> {
  reserved: Area;
  /** Spots off the way that were built to hold something worth fetching. */
  nooks: Place[];
  /** Spots in the middle of ground that was built for a fight. */
  battlegrounds: Place[];
  /** The nook at the end of the world's branch. */
  lookout: Place;
  /** The gate that opens the finale, and where that begins. */
  finale: { gate: Place; start: Place; side: Side };
}

/** How a world is to be told and ended. */
export interface TerrainPlan extends StoryRules {
  /** Beats that are no part of its story. */
  asides?: readonly Beat[];
  /** Lays what lies behind the last gate, up to the exit. */
  finale(course: Course, story: StoryPlan): void;
}

/** Columns: of the ground that a world begins on, and of the porch of its finale, with the gate's place in that. */
const OPENING = 12;
const PORCH = { width: 9, gate: 2, start: 5 };
/** Segments are proved one by one, and the whole is seldom unsound. */
const ATTEMPTS = 8;
/** The tiles that one round of a story takes, roughly. */
const TILES_PER_ROUND = 12;
/** The share of the work that laying the course is. */
const LAYING = 0.6;

/** The Adventure's terrain: one biome's story, in its shape. Every spot of it leads back to the start. */
export function composedLandscape(
  seed: string,
  kit: TerrainKit,
  plan: TerrainPlan,
  { tiles = TILES_PER_ROUND, onProgress }: LandscapeOptions = {},
): ComposedLandscape {
  const rounds = Math.max(1, Math.round(tiles / TILES_PER_ROUND));
  const story = planStory(kit.biome.terrain, plan, rounds, stream(seed, 'story'), plan.asides);
  let fault = '';
  for (const attempt of range(ATTEMPTS)) {
    const random = stream(seed, 'composed', attempt);
    const course: Course = new Course(kit, random, () =>
      onProgress?.(LAYING * (1 - course.beats.length / story.beats.length)),
    );
    try {
      return landscapeOf(kit, course, layCourse(course, kit, plan, story));
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      fault = error.message;
    }
  }
  throw new Error(`The seed "${seed}" gives no sound world in "${kit.biome.kind}": ${fault}`);
}

/** Gives the index of the finale's porch among the sections. */
function layCourse(course: Course, { biome }: TerrainKit, plan: TerrainPlan, story: StoryPlan): number {
  course.beats.push(...story.beats);
  course.rest(OPENING / 2);
  course.rest(OPENING / 2);
  biome.terrain.shape(course);
  const porch = course.sections.length;
  course.rest(PORCH.width, (plot, floor) => {
    plot.mark('gate', { ...floor, x: PORCH.gate, width: 1 });
    plot.moveRestart({ ...floor, x: PORCH.start, width: 1 });
  }).isUnlit = true;
  plan.finale(course, story);
  return porch;
}

function landscapeOf(kit: TerrainKit, course: Course, porch: number): ComposedLandscape {
  const assembly = assemble(kit, course.sections, course.random);
  const { blocks, sections, crossings } = assembly;
  const routes = findRoutes(blocks, crossings);
  const fault = faultOf(routes, sections, crossings);
  if (fault) throw new DeadEnd(`It has ${fault}`);
  const [way, ending] = [sections.slice(0, porch), sections.slice(porch)];
  // The lookout is a tile of its own, and so a branch of the graph.
  const lookout = at(
    placesFor(
      way.filter(({ name }) => name === SECTION_NAMES.lookout),
      'nook',
    ),
    0,
  );
  const cutRow = lookout.row + Math.ceil(LOOKOUT_HEIGHT / 2);
  const tiles = cutIntoTiles(blocks.area, placesFor(sections, 'restart'), cutRow, kit.biome.kind);
  const rests = placesFor(
    way.filter(({ name }) => name === SECTION_NAMES.rest),
    'restart',
  );
  const { side } = at(ending, 0);
  const reserved = withHeadroom(areaAround(ending.slice(1).map(extentOf)), kit);
  if (way.some((section) => overlaps(boxOf(extentOf(section)), boxOf(reserved))))
    throw new DeadEnd('Its way passes through its finale');
  return {
    ...assembly,
    routes,
    tiles,
    tour: [...new Set(rests.map((place) => tileHolding(tiles, place).index))],
    end: at(placesFor(ending, 'exit'), 0),
    lookout,
    starts: [at(tiles, 0).start],
    gates: placesFor(sections, 'gate'),
    nooks: placesFor(way, 'nook'),
    battlegrounds: placesFor(way, 'battleground'),
    reserved,
    finale: { gate: at(placesFor(ending, 'gate'), 0), start: at(placesFor(ending, 'restart'), 0), side },
  };
}

/** In rock, there may be another passage not far above. */
function withHeadroom(area: Area, { biome }: TerrainKit): Area {
  const more = biome.terrain.medium === 'rock' ? HEADROOM : area.row;
  return { ...area, row: area.row - more, rows: area.rows + more + HEADROOM };
}

export function placesFor(sections: readonly Section[], use: Use): Place[] {
  return sections.flatMap(({ siting }) => siting.placesFor(use));
}
