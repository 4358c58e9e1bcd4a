// Strings segments into a stretch of an exact width.
import { clamp, lerp } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { CONNECTOR_LEVEL, FIRST_SCREEN, HIGHEST_LEVEL, Plot, within, type Range } from './plot';
import { paramsFor, type Segment, type BiomeTerrain, type Effort, type PlacedSegment } from './segment';

/** The columns of a tile between two pieces. */
export interface Stretch {
  column: number;
  columns: number;
}

export interface SegmentRun {
  plot: Plot;
  segments: PlacedSegment[];
}

/** Blocks of plain ground on each side of a segment, at the least. */
const LANDING = 2;

/** Columns of a stretch that its segments may leave over. They are shared among the landings. */
const MOST_SPARE = 4;

/** Columns. With less room than this, a segment has to end where the stretch does. */
const ROOM_FOR_TWO = 24;

/** Columns. How far ahead a segment looks at the profile. */
const USUAL_SEGMENT = 14;

/** One try, which fails if the segments that it happens to draw do not add up to the stretch. */
export function stringSegments(
  stretch: Stretch,
  earlier: readonly PlacedSegment[],
  theme: TileTheme,
): SegmentRun | null {
  const { terrain, profile, random } = theme;
  const end = stretch.column + stretch.columns;
  const nearPiece = (level: number, step = terrain.step): number =>
    clamp(level, CONNECTOR_LEVEL - step, CONNECTOR_LEVEL + step);

  const drawn: DrawnSegment[] = [];
  const wanted = Math.max(0, Math.round(profile(stretch.column)) + random.int(-2, 1));
  // A world does not begin with a wall.
  let level = nearPiece(wanted, theme.opening && earlier.length === 0 ? 1 : terrain.step);
  let room = stretch.columns - LANDING;
  do {
    const column = end - room;
    const aim = room < ROOM_FOR_TWO ? nearPiece(profile(end)) : profile(column + USUAL_SEGMENT);
    const segment = drawSegment({ column, entry: level, aim }, [...earlier, ...drawn], theme);
    if (!segment) return null;
    drawn.push(segment);
    level = segment.exit;
    room -= segment.plot.width + LANDING;
  } while (room > MOST_SPARE);

  if (room < 0 || level !== nearPiece(level)) return null;
  return { plot: joined(drawn, room, random), segments: drawn.map(({ name, effort }) => ({ name, effort })) };
}

function joined(segments: readonly DrawnSegment[], spare: number, random: Random): Plot {
  const landings = segments.length + 1;
  const widths = random.shuffled(
    range(landings).map((index) => LANDING + Math.floor((spare + index) / landings)),
  );
  const plot = new Plot();
  plot.ground(at(widths, 0), at(segments, 0).entry);
  segments.forEach((segment, index) => {
    plot.append(segment.plot);
    plot.ground(at(widths, index + 1), segment.exit);
  });
  return plot;
}

// Chooses and draws the next segment of a tile.

/** What stays the same along a tile. */
export interface TileTheme {
  terrain: BiomeTerrain;
  profile: Profile;
  difficulty: number;
  /** It is the first tile of its world. */
  opening: boolean;
  needsSwitchback: boolean;
  /** The segments of the last tile of the same biome. */
  familiar: readonly PlacedSegment[];
  random: Random;
}

/** Where a segment begins, and the level that it should lead toward. */
export interface Slot {
  column: number;
  entry: number;
  aim: number;
}

export interface DrawnSegment extends PlacedSegment {
  plot: Plot;
  entry: number;
  exit: number;
}

/** Columns from a tile's left edge, where the player restarts, in which no risky segment begins. */
const CALM_COLUMNS = 5;

/** What a segment's odds are multiplied by. */
const ODDS = { familiar: 0.1, neededSwitchback: 30, riskyWhenEasiest: 0.7, riskyWhenHardest: 2.5 };

function drawSegment(slot: Slot, earlier: readonly PlacedSegment[], theme: TileTheme): DrawnSegment | null {
  const { entry, aim } = slot;
  const { terrain, random } = theme;
  const effort = nextEffort(earlier, theme);
  const gentle = theme.opening && slot.column < FIRST_SCREEN;
  const calm = gentle || slot.column < CALM_COLUMNS;
  const isBarred = (segment: Segment): boolean =>
    Boolean((calm && segment.risky) || (gentle && segment.switchback));

  const choices = Object.entries(terrain[effort])
    .filter(([name, segment]) => !isBarred(segment) && !isAmong(earlier, name))
    .flatMap(([name, segment]) => {
      const exits = exitsOf(segment, entry, terrain);
      // A segment with many exits should win a little more often, not many times as often.
      const odds = oddsOf(name, segment, theme) / Math.sqrt(exits.length);
      return exits.map((exit) => ({ name, segment, exit, weight: odds * nearness(exit, aim) }));
    });
  if (choices.length === 0) return null;

  const { name, segment, exit } = random.weighted(choices, (choice) => choice.weight);
  const [drawing, plot] = [new Plot(), new Plot()];
  segment.draw(
    drawing,
    paramsFor(Math.min(entry, exit), Math.max(entry, exit), gentle ? 0 : theme.difficulty, random),
  );
  plot.append(drawing, exit < entry || (exit === entry && !segment.switchback && random.chance(0.5)));
  return plot.top > HIGHEST_LEVEL ? null : { name, effort, plot, entry, exit };
}

function nextEffort(earlier: readonly PlacedSegment[], { opening, random }: TileTheme): Effort {
  const last = earlier.at(-1);
  if (last) return last.effort === 'easy' ? 'hard' : 'easy';
  return opening || random.chance(0.5) ? 'easy' : 'hard';
}

/** The levels at which a segment can be left, going up or down. */
function exitsOf(segment: Segment, entry: number, { levels: [, highest] }: BiomeTerrain): number[] {
  return range(highest + 1).filter((exit) => {
    const rise = segment.switchback ? exit - entry : Math.abs(exit - entry);
    return within(rise, segment.rise) && within(Math.min(entry, exit), segment.low);
  });
}

function oddsOf(
  name: string,
  segment: Segment,
  { familiar, difficulty, needsSwitchback }: TileTheme,
): number {
  if (needsSwitchback && segment.switchback) return ODDS.neededSwitchback;
  const risk = segment.risky ? lerp(ODDS.riskyWhenEasiest, ODDS.riskyWhenHardest, difficulty) : 1;
  return risk * (segment.odds ?? 1) * (isAmong(familiar, name) ? ODDS.familiar : 1);
}

function isAmong(segments: readonly PlacedSegment[], name: string): boolean {
  return segments.some((segment) => segment.name === name);
}

function nearness(level: number, aim: number): number {
  return 1 / (2 + (level - aim) * (level - aim));
}

/** The level that the way through a tile leans toward, at a column. */
export type Profile = (column: number) => number;

/** Evenly spaced heights, from a biome's lowest (0) to its highest (1). */
const OUTLINES = {
  summit: [0.2, 0.6, 1, 0.6, 0.2],
  basin: [1, 0.8, 0, 0, 0.8, 1],
  ascent: [0, 0.2, 0.6, 1, 1],
  descent: [1, 1, 0.6, 0.2, 0],
  tableland: [0.8, 1, 0.9, 1, 0.8],
  lowland: [0.2, 0, 0.5, 0, 0.2],
  swell: [0, 1, 0.1, 1, 0],
} as const;

const LOW_START_LEVEL = 1;

export function profileFor(columns: number, [lowest, highest]: Range, random: Random): Profile {
  const outline = random.pick<readonly number[]>(Object.values(OUTLINES));
  return (column) => {
    const along = Math.min(column / columns, 1) * (outline.length - 1);
    const height = lerp(at(outline, Math.floor(along)), at(outline, Math.ceil(along)), along % 1);
    return lerp(lowest, highest, height);
  };
}

/** The same profile, kept low in its first columns. */
export function startingLow(profile: Profile, columns: number): Profile {
  return (column) => (column < columns ? LOW_START_LEVEL : profile(column));
}
