// Strings beats into a stretch of an exact width.
import { clamp } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import type { PlayedBeat } from './segment';
import { drawBeat, type DrawnBeat, type Theme } from './segmentRun';
import { CONNECTOR_LEVEL } from './levels';
import { Plot } from './plot';

/** The columns of a tile between two landmarks. */
export interface Stretch {
  column: number;
  columns: number;
}

export interface Phrase {
  plot: Plot;
  beats: PlayedBeat[];
}

/** Blocks of plain ground on each side of a beat, at the least. */
const LANDING = 2;

/** Columns of a stretch that its beats may leave over. They are shared among the landings. */
const MOST_SPARE = 4;

/** Columns. With less room than this, a beat has to end where the stretch does. */
const ROOM_FOR_TWO = 24;

/** Columns. How far ahead a beat looks at the profile. */
const USUAL_BEAT = 14;

/** One try, which fails if the beats that it happens to draw do not add up to the stretch. */
export function stringPhrase(stretch: Stretch, earlier: readonly PlayedBeat[], theme: Theme): Phrase | null {
  const { terrain, profile, random } = theme;
  const end = stretch.column + stretch.columns;
  const nearLandmark = (level: number, step = terrain.step): number =>
    clamp(level, CONNECTOR_LEVEL - step, CONNECTOR_LEVEL + step);

  const drawn: DrawnBeat[] = [];
  const wanted = Math.max(0, Math.round(profile(stretch.column)) + random.int(-2, 1));
  // A world does not begin with a wall.
  let level = nearLandmark(wanted, theme.opening && earlier.length === 0 ? 1 : terrain.step);
  let room = stretch.columns - LANDING;
  do {
    const column = end - room;
    const aim = room < ROOM_FOR_TWO ? nearLandmark(profile(end)) : profile(column + USUAL_BEAT);
    const beat = drawBeat({ column, entry: level, aim }, [...earlier, ...drawn], theme);
    if (!beat) return null;
    drawn.push(beat);
    level = beat.exit;
    room -= beat.plot.width + LANDING;
  } while (room > MOST_SPARE);

  if (room < 0 || level !== nearLandmark(level)) return null;
  return { plot: joined(drawn, room, random), beats: drawn.map(({ name, effort }) => ({ name, effort })) };
}

function joined(beats: readonly DrawnBeat[], spare: number, random: Random): Plot {
  const landings = beats.length + 1;
  const widths = random.shuffled(
    range(landings).map((index) => LANDING + Math.floor((spare + index) / landings)),
  );
  const plot = new Plot();
  plot.ground(at(widths, 0), at(beats, 0).entry);
  beats.forEach((beat, index) => {
    plot.append(beat.plot);
    plot.ground(at(widths, index + 1), beat.exit);
  });
  return plot;
}
