import type { Handicap } from '../engine/definitions';

export const HANDICAPS: readonly Handicap[] = [
  { title: 'Tough crowd', text: 'Enemies have 1 more health', rules: { extraEnemyHealth: 1 } },
  { title: 'Lean times', text: 'Hearts and potions heal half', rules: { healing: 0.5 } },
  { title: 'Quick tempers', text: 'Enemies wind up faster', rules: { haste: 3 } },
  { title: 'Few lives', text: 'Start with 2 lives', rules: { lives: 2 } },
  { title: 'Thin skin', text: 'Every blow hurts 1 more', rules: { extraDamage: 1 } },
];
