import { BLOCK, seconds } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';

export const sword = defineWeapon({
  kind: 'sword',
  cooldown: seconds(0.3),
  reach: { length: 1.5 * BLOCK, sweep: 14 },
});
