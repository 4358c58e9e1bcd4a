// The screens that a run has to come to, by the names that `look` gives them, and how to steer for some.
import type { Observation } from './observe';

/** Those of the short scenario. */
export const MAIN_SCREENS = [
  'Intro',
  'Menu',
  'Settings',
  'Records',
  'Loading',
  'Level',
  'Paused',
  'Stats',
  'Puzzle',
  'Arena',
];

export const ALL_SCREENS = [
  ...MAIN_SCREENS,
  ...['Hero choice', 'Almanac', 'Keys', 'Saved games', 'Make room'],
  ...['Classic', 'Adventure', 'Daily', 'Endless'],
  ...['Camp', 'Deal cards', 'Side room', 'Guardian', 'Lair'],
  ...['Boons', 'Dialogue', 'Cutscene', 'Vault'],
  ...['Build sheet', 'End this game', 'Run won', 'Run lost', 'Run quit'],
  ...['2048', 'Results'],
];

const ENDING = ['End the game', 'End this game'];

/** From a screen, by the rows that begin with these words, the nearest first. The rest are among the starts. */
const WAYS = {
  Records: { from: 'Menu', rows: ['Records'] },
  Settings: { from: 'Menu', rows: ['Settings'] },
  Keys: { from: 'Menu', rows: ['Keys', 'Settings'] },
  Almanac: { from: 'Menu', rows: ['Almanac'] },
  'Hero choice': { from: 'Menu', rows: ['Hero'] },
  Stats: { from: 'Level', rows: ENDING },
  'Run quit': { from: 'Adventure', rows: ENDING },
  Results: { from: 'Arena', rows: ENDING },
  2048: { from: 'Puzzle', rows: [] },
};

/** The row that leads toward one of the screens. Where none does, Esc opens a menu or closes the wrong one. */
export function leadTo(wanted: string[], { screens, rows }: Observation): number | 'Escape' | undefined {
  const way = wanted.map((screen) => WAYS[screen]).find((it) => screens.includes(it?.from));
  if (!way) return undefined;
  const found = way.rows.map((words) => rows.findIndex((row) => row.startsWith(words)));
  return found.find((index) => index >= 0) ?? 'Escape';
}
