import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';

const SWIPE = { cooldown: 7, reach: { length: 1.1 * BLOCK, sweep: 12 }, force: 'light' } as const;

/** One hand, then the other. */
export const claws = defineWeapon({
  kind: 'claws',
  title: 'Claws',
  text: 'Short, and very quick',
  liking: 6,
  cuts: [SWIPE, SWIPE],
  airBonus: 1,
});
