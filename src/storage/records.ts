import type { Mode } from '../launch/launch';
import type { Best, Save } from './format';
import { mergedPuzzles } from './puzzleSave';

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

export function recordOf(save: Save, mode: Mode, seed: string): Result | undefined {
  return mode === 'daily'
    ? save.dailies[seed]
    : mode === 'classic' || mode === 'adventure'
      ? save.bests[mode]
      : undefined;
}

export function withWin(save: Save, mode: Mode, win: Best): Partial<Save> {
  const { seed, ticks, medal, generator } = win;
  const wins = save.wins + (mode === 'classic' ? 0 : 1);
  if (mode === 'daily')
    return { wins, dailies: bestOfBoth(save.dailies, { [seed]: { ticks, medal, generator } }) };
  return { wins, bests: bestOfBoth(save.bests, { [mode]: win }) };
}

/** No record is lost by an import. The suspended game is the file's, if it has one. */
export function merged(own: Save, imported: Save): Save {
  return {
    ...imported,
    introSeen: own.introSeen || imported.introSeen,
    wins: Math.max(own.wins, imported.wins),
    bests: bestOfBoth(own.bests, imported.bests),
    dailies: bestOfBoth(own.dailies, imported.dailies),
    suspended: imported.suspended ?? own.suspended,
    puzzle: mergedPuzzles(own.puzzle, imported.puzzle),
    arena: { bestLength: Math.max(own.arena.bestLength, imported.arena.bestLength) },
  };
}
