import type { GameState } from '../engine/state';

/** Each win unlocks the next. They stack: playing with one means playing with all before it. */
export const HANDICAPS = [
  { kind: 'toughCrowd', title: 'Tough crowd', text: 'Enemies have 1 more health' },
  { kind: 'leanTimes', title: 'Lean times', text: 'Hearts and potions heal half' },
  { kind: 'quickTempers', title: 'Quick tempers', text: 'Enemies wind up faster' },
  { kind: 'fewLives', title: 'Few lives', text: 'Start with 3 lives' },
  { kind: 'thinSkin', title: 'Thin skin', text: 'Every blow hurts 1 more' },
] as const;

export function hasHandicap(
  { run }: Pick<GameState, 'run'>,
  wanted: (typeof HANDICAPS)[number]['kind'],
): boolean {
  return HANDICAPS.findIndex(({ kind }) => kind === wanted) < run.handicap;
}
