import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';
import { reachBeside } from '../../engine/physics/reach';
import { hitWithWeapon, targetsIn } from '../../engine/simulation/targets';

/** How far ahead of a dashing player the point reaches. */
const SKEWER = { length: BLOCK, sweep: 2 };

export const spear = defineWeapon({
  kind: 'spear',
  title: 'Spear',
  text: 'Long. A dash skewers a row',
  liking: 4,
  cuts: [{ heave: 6, cooldown: 34, reach: { length: 2.7 * BLOCK, sweep: 2 }, bonus: 1, hitsAll: true }],
  airBonus: 0,
  update(game, strength) {
    const { body, dash, facing } = game.state.player;
    if (dash.ticks === 0) return;
    for (const target of targetsIn(game, reachBeside(body, facing, SKEWER))) {
      if (!target.isFoe || dash.struck.includes(target.name)) continue;
      dash.struck.push(target.name);
      hitWithWeapon(game, target, { strength, side: facing });
    }
  },
});
