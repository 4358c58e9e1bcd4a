import { centreOf, footOf, overlaps, placeAt, sideOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';
import { awake } from '../../engine/simulation/streaming';
import { hitWithWeapon, targetsIn } from '../../engine/simulation/targets';
import { playEffect } from '../powers';

/** px below the player within which a plunge reaches the ground, and to each side that it shakes it. */
const QUAKE = { drop: 4.5 * BLOCK, reach: 3 * BLOCK };

export const hammer = defineWeapon({
  kind: 'hammer',
  title: 'Hammer',
  text: 'Slow. Sends bodies flying',
  liking: 5,
  cuts: [
    {
      heave: 15,
      cooldown: 38,
      reach: { length: 1.8 * BLOCK, sweep: 22 },
      bonus: 2,
      force: 'flinging',
      hitsAll: true,
    },
  ],
  airBonus: 0,
  react(game, event, strength) {
    if (event.kind !== 'swing' || !event.downward) return;
    const floor = footOf(game.blocks.restingPlace(placeAt(event.at)));
    if (floor.y - event.at.y > QUAKE.drop) return;
    const ground = { x: floor.x - QUAKE.reach, y: floor.y - 2, width: 2 * QUAKE.reach, height: 2 };
    playEffect(game, 'quake', floor);
    for (const enemy of awake(game.state, game.state.enemies))
      if (overlaps(enemy.body, ground)) enemy.isHidden = false;
    for (const target of targetsIn(game, ground)) {
      const side = sideOf(centreOf(target.body).x - floor.x);
      hitWithWeapon(game, target, { strength, side, from: 'everywhere', force: 'heavy' });
    }
  },
});
