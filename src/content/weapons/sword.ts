import { BLOCK, seconds } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';

/** Classic's. */
export const sword = defineWeapon({
  kind: 'sword',
  cuts: [{ cooldown: seconds(0.3), reach: { length: 1.5 * BLOCK, sweep: 14 } }],
  airBonus: 0,
});
