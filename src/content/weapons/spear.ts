import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';
import { reachBeside } from '../../engine/physics/reach';
import { hitWithWeapon, targetsIn } from '../../engine/simulation/targets';

/** px ahead of a dashing player that the point reaches, and what it adds to their strength. */
const SKEWER = { reach: { length: 1.4 * BLOCK, sweep: 2 }, bonus: 1 };

export const spear = defineWeapon({
  kind: 'spear',
  title: 'Spear',
  text: 'Long. A dash skewers a row',
  cuts: [{ cooldown: 30, reach: { length: 2.7 * BLOCK, sweep: 2 }, bonus: 1, hitsAll: true }],
  airBonus: 0,
  update(game, strength) {
    const { body, dash, facing } = game.state.player;
    if (dash.ticks === 0) return;
    for (const target of targetsIn(game, reachBeside(body, facing, SKEWER.reach))) {
      if (!target.isFoe || dash.struck.includes(target.name)) continue;
      dash.struck.push(target.name);
      hitWithWeapon(game, target, { strength: strength + SKEWER.bonus, side: facing });
    }
  },
});
