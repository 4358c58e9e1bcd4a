// Strings beats into a stretch of an exact width.
import { clamp } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import type { Random } from '../../../core/random';
import { BLOCK, VIEW } from '../../../core/units';
import type { Beat, BiomeTerrain, Effort } from './beat';
import { cueFor } from './cue';
import { HIGHEST_LEVEL, within } from './levels';
import { Plot } from './plot';
import type { Profile } from './profiles';

/** The columns of a tile between two fixed things, and the levels of those things. */
export interface Stretch {
  column: number;
  columns: number;
  from: number;
  to: number;
}

/** What stays the same along a tile. */
export interface Theme {
  terrain: BiomeTerrain;
  profile: Profile;
  difficulty: number;
  /** It is the first tile of its world. */
  opening: boolean;
  random: Random;
}

export interface PlayedBeat {
  name: string;
  effort: Effort;
}

export interface Phrase {
  plot: Plot;
  beats: PlayedBeat[];
}

interface DrawnBeat extends PlayedBeat {
  plot: Plot;
  entry: number;
  exit: number;
}

/** Blocks of plain ground on each side of a beat. The spare columns of a stretch go here. */
const LANDING = { min: 2, max: 4 };

/** Columns. With less room than this, a beat has to end where the stretch does. */
const ROOM_FOR_TWO = 24;

/** Columns. How far ahead a beat looks at the profile. */
const USUAL_BEAT = 14;

const FIRST_SCREEN = VIEW.width / BLOCK;

/** One try, which fails if the beats that it happens to draw do not add up to the stretch. */
export function stringPhrase(stretch: Stretch, earlier: readonly PlayedBeat[], theme: Theme): Phrase | null {
  const { terrain, random } = theme;
  const drawn: DrawnBeat[] = [];
  let level = Math.max(0, stretch.from + random.int(-terrain.step, terrain.step));
  let room = stretch.columns - LANDING.min;

  while (room > (drawn.length + 1) * (LANDING.max - LANDING.min)) {
    const column = stretch.column + stretch.columns - room;
    const aim = room < ROOM_FOR_TWO ? stretch.to : theme.profile(column + USUAL_BEAT);
    const beat = drawBeat({ column, entry: level, aim }, [...earlier, ...drawn], theme);
    if (!beat) return null;
    drawn.push(beat);
    level = beat.exit;
    room -= beat.plot.width + LANDING.min;
  }
  const fits = room >= 0 && Math.abs(level - stretch.to) <= terrain.step;
  return fits
    ? { plot: joined(drawn, room, random), beats: drawn.map(({ name, effort }) => ({ name, effort })) }
    : null;
}

function drawBeat(
  { column, entry, aim }: { column: number; entry: number; aim: number },
  earlier: readonly PlayedBeat[],
  theme: Theme,
): DrawnBeat | null {
  const { terrain, random } = theme;
  const gentle = theme.opening && column < FIRST_SCREEN;
  const effort = nextEffort(earlier, theme);
  const choices = Object.entries(terrain[effort])
    .filter(([name, beat]) => !(gentle && beat.risky) && earlier.every((other) => other.name !== name))
    .flatMap(([name, beat]) => {
      const exits = exitsOf(beat, entry, terrain);
      return exits.map((exit) => ({
        name,
        beat,
        exit,
        weight: nearness(exit, aim) / Math.sqrt(exits.length),
      }));
    });
  if (choices.length === 0) return null;

  const { name, beat, exit } = random.weighted(choices, (choice) => choice.weight);
  const [drawing, plot] = [new Plot(), new Plot()];
  const difficulty = gentle ? 0 : clamp(theme.difficulty, 0, 1);
  beat.draw(drawing, cueFor(Math.min(entry, exit), Math.max(entry, exit), difficulty, random));
  plot.append(drawing, exit === entry ? random.chance(0.5) : exit < entry);
  return plot.top > HIGHEST_LEVEL ? null : { name, effort, plot, entry, exit };
}

function nextEffort(earlier: readonly PlayedBeat[], { opening, random }: Theme): Effort {
  const last = earlier.at(-1);
  if (last) return last.effort === 'easy' ? 'hard' : 'easy';
  return opening || random.chance(0.5) ? 'easy' : 'hard';
}

/** The levels at which a beat can be left, going up or down. */
function exitsOf(beat: Beat, entry: number, { levels: [, highest] }: BiomeTerrain): number[] {
  return range(highest + 1).filter(
    (exit) => within(Math.abs(exit - entry), beat.rise) && within(Math.min(entry, exit), beat.low),
  );
}

function nearness(level: number, aim: number): number {
  return 1 / (2 + (level - aim) * (level - aim));
}

function joined(beats: readonly DrawnBeat[], spare: number, random: Random): Plot {
  const landings = beats.length + 1;
  const widths = random.shuffled(
    range(landings).map((index) => LANDING.min + Math.floor((spare + index) / landings)),
  );
  const plot = new Plot();
  plot.ground(at(widths, 0), at(beats, 0).entry);
  beats.forEach((beat, index) => {
    plot.append(beat.plot);
    plot.ground(at(widths, index + 1), beat.exit);
  });
  return plot;
}
