import { GENERATOR_VERSIONS } from '../../src/engine/world';
import { entryOf, withResults } from '../../src/platform/storage/records';

/** A won Adventure as the records keep it, but for these fields. */
export function runWith(fields = {}) {
  const mode = fields.mode ?? 'adventure';
  return {
    mode,
    seed: 'red fox',
    generator: GENERATOR_VERSIONS[mode],
    hero: mode === 'classic' ? null : 'lamplighter',
    handicap: 0,
    outcome: 'won',
    stage: mode === 'classic' ? 0 : 3,
    ticks: 45_000,
    medal: 'silver',
    score: mode === 'classic' ? null : 5000,
    ...fields,
  };
}

/** A save after one more run. */
export function withRun(save, fields, { isDaily = false, isAssisted = false } = {}) {
  return { ...save, ...withResults(save, entryOf(runWith(fields), isDaily), isAssisted) };
}

/** The date so many days into 2027. */
export const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);

/** What the save holds of a Daily that was won on each of these days. */
export function dailiesOn(days, fields = {}) {
  return days.flatMap((day) => entryOf(runWith({ seed: dateOf(day), ...fields }), true).dailies);
}
