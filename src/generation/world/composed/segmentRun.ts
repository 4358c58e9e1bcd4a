// Chooses and draws the next beat of a tile.
import { lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import type { Beat, BiomeTerrain, Effort, PlayedBeat } from './segment';
import { cueFor } from './cue';
import { FIRST_SCREEN, HIGHEST_LEVEL, within } from './levels';
import { Plot } from './plot';
import type { Profile } from './profiles';

/** What stays the same along a tile. */
export interface Theme {
  terrain: BiomeTerrain;
  profile: Profile;
  difficulty: number;
  /** It is the first tile of its world. */
  opening: boolean;
  needsSwitchback: boolean;
  /** The beats of the last tile of the same biome. */
  familiar: readonly PlayedBeat[];
  random: Random;
}

/** Where a beat begins, and the level that it should lead toward. */
export interface Slot {
  column: number;
  entry: number;
  aim: number;
}

export interface DrawnBeat extends PlayedBeat {
  plot: Plot;
  entry: number;
  exit: number;
}

/** Columns from a tile's left edge, where the player restarts, in which no risky beat begins. */
const CALM_COLUMNS = 5;

/** What a beat's odds are multiplied by. */
const ODDS = { familiar: 0.1, neededSwitchback: 30, riskyWhenEasiest: 0.7, riskyWhenHardest: 2.5 };

export function drawBeat(slot: Slot, earlier: readonly PlayedBeat[], theme: Theme): DrawnBeat | null {
  const { entry, aim } = slot;
  const { terrain, random } = theme;
  const effort = nextEffort(earlier, theme);
  const gentle = theme.opening && slot.column < FIRST_SCREEN;
  const calm = gentle || slot.column < CALM_COLUMNS;
  const isBarred = (beat: Beat): boolean => Boolean((calm && beat.risky) || (gentle && beat.switchback));

  const choices = Object.entries(terrain[effort])
    .filter(([name, beat]) => !isBarred(beat) && !isAmong(earlier, name))
    .flatMap(([name, beat]) => {
      const exits = exitsOf(beat, entry, terrain);
      // A beat with many exits should win a little more often, not many times as often.
      const odds = oddsOf(name, beat, theme) / Math.sqrt(exits.length);
      return exits.map((exit) => ({ name, beat, exit, weight: odds * nearness(exit, aim) }));
    });
  if (choices.length === 0) return null;

  const { name, beat, exit } = random.weighted(choices, (choice) => choice.weight);
  const [drawing, plot] = [new Plot(), new Plot()];
  beat.draw(
    drawing,
    cueFor(Math.min(entry, exit), Math.max(entry, exit), gentle ? 0 : theme.difficulty, random),
  );
  plot.append(drawing, exit < entry || (exit === entry && !beat.switchback && random.chance(0.5)));
  return plot.top > HIGHEST_LEVEL ? null : { name, effort, plot, entry, exit };
}

function nextEffort(earlier: readonly PlayedBeat[], { opening, random }: Theme): Effort {
  const last = earlier.at(-1);
  if (last) return last.effort === 'easy' ? 'hard' : 'easy';
  return opening || random.chance(0.5) ? 'easy' : 'hard';
}

/** The levels at which a beat can be left, going up or down. */
function exitsOf(beat: Beat, entry: number, { levels: [, highest] }: BiomeTerrain): number[] {
  return range(highest + 1).filter((exit) => {
    const rise = beat.switchback ? exit - entry : Math.abs(exit - entry);
    return within(rise, beat.rise) && within(Math.min(entry, exit), beat.low);
  });
}

function oddsOf(name: string, beat: Beat, { familiar, difficulty, needsSwitchback }: Theme): number {
  if (needsSwitchback && beat.switchback) return ODDS.neededSwitchback;
  const risk = beat.risky ? lerp(ODDS.riskyWhenEasiest, ODDS.riskyWhenHardest, difficulty) : 1;
  return risk * (beat.odds ?? 1) * (isAmong(familiar, name) ? ODDS.familiar : 1);
}

function isAmong(beats: readonly PlayedBeat[], name: string): boolean {
  return beats.some((beat) => beat.name === name);
}

function nearness(level: number, aim: number): number {
  return 1 / (2 + (level - aim) * (level - aim));
}
