import { velocityToward } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineWeapon } from '../../engine/definitions';
import { launch } from '../../engine/physics/movement';
import { isFrozen } from '../../engine/simulation/damage';

/** The most health of a creature that it can drag. */
const LIGHT = 5;
/** px/s, and the ticks for which a dragged creature is helpless. */
const PULL = { player: 720, creature: 520, ticks: 20 };
/** px within which there is nothing to pull in. */
const SLACK = 2 * BLOCK;

export const whip = defineWeapon({
  kind: 'whip',
  title: 'Whip',
  text: 'Pulls you in, or small ones to you',
  liking: 4,
  cuts: [{ cooldown: 22, reach: { length: 4.2 * BLOCK, sweep: 30 } }],
  airBonus: 1,
  onHit({ state: { player } }, { enemy }, { side }) {
    if (!enemy || isFrozen(enemy) || Math.abs(enemy.body.x - player.body.x) < SLACK) return;
    if (enemy.health > LIGHT || enemy.elite) {
      player.body.velocity.x = side * PULL.player;
      return;
    }
    launch(enemy, velocityToward(enemy.body, player.body, PULL.creature), PULL.ticks);
    enemy.attack = enemy.flight = null;
  },
});
