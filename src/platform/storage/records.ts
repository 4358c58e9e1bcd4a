import { mergedPuzzles } from '../../games/2048/puzzleSave';
import type { Mode } from '../links/launch';
import type { Best, Records, Save } from './saveFormat';

type Result = Pick<Best, 'ticks' | 'medal'>;

const MEDAL_ORDER: readonly Best['medal'][] = [null, 'bronze', 'silver', 'gold'];

/** The faster of two, with the better medal of either. */
function better<T extends Result>(a: T | undefined, b: T): T {
  if (!a) return b;
  const medal = MEDAL_ORDER.indexOf(a.medal) > MEDAL_ORDER.indexOf(b.medal) ? a.medal : b.medal;
  return { ...(b.ticks < a.ticks ? b : a), medal };
}

function bestOfBoth<T extends Result>(
  a: Readonly<Record<string, T | undefined>>,
  b: Readonly<Record<string, T | undefined>>,
): Record<string, T> {
  const merged: Record<string, T> = {};
  for (const [key, result] of [...Object.entries(a), ...Object.entries(b)])
    if (result) merged[key] = better(merged[key], result);
  return merged;
}

function bestRecords(a: Records, b: Partial<Records>): Records {
  return {
    bests: bestOfBoth(a.bests, b.bests ?? {}),
    dailies: bestOfBoth(a.dailies, b.dailies ?? {}),
    arena: { bestLength: Math.max(a.arena.bestLength, b.arena?.bestLength ?? 0) },
  };
}

/** Those that a game is measured against. */
export function recordsFor(save: Save, isAssisted: boolean): Records {
  return isAssisted ? save.assisted : save;
}

export function recordOf({ bests, dailies }: Records, mode: Mode, seed: string): Result | undefined {
  if (mode === 'daily') return dailies[seed];
  return mode === 'classic' || mode === 'adventure' ? bests[mode] : undefined;
}

/** Keeps whichever of some results are better than the records. */
export function withResults(save: Save, results: Partial<Records>, isAssisted: boolean): Partial<Save> {
  const records = bestRecords(recordsFor(save, isAssisted), results);
  return isAssisted ? { assisted: records } : records;
}

export function withWin(save: Save, mode: Mode, win: Best, isAssisted = false): Partial<Save> {
  const { seed, ticks, medal, generator } = win;
  const results =
    mode === 'daily' ? { dailies: { [seed]: { ticks, medal, generator } } } : { bests: { [mode]: win } };
  return { ...withResults(save, results, isAssisted), wins: save.wins + (mode === 'classic' ? 0 : 1) };
}

/** No record is lost by an import. The settings are the file's, and so is the suspended game, if it has one. */
export function merged(own: Save, imported: Save): Save {
  return {
    ...imported,
    ...bestRecords(own, imported),
    assisted: bestRecords(own.assisted, imported.assisted),
    introSeen: own.introSeen || imported.introSeen,
    wins: Math.max(own.wins, imported.wins),
    suspended: imported.suspended ?? own.suspended,
    puzzle: mergedPuzzles(own.puzzle, imported.puzzle),
  };
}
