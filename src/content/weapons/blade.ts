import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';

const REACH = { length: 1.6 * BLOCK, sweep: 16 };

export const blade = defineWeapon({
  kind: 'blade',
  title: 'Blade',
  text: 'Three quick cuts, the last heavy',
  liking: 6,
  cuts: [
    { cooldown: 13, reach: REACH },
    { cooldown: 13, reach: REACH },
    { cooldown: 24, reach: { length: 1.9 * BLOCK, sweep: 20 }, bonus: 1, force: 'heavy', hitsAll: true },
  ],
  airBonus: 1,
});
