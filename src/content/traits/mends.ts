import { centreOf, distance } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { awake } from '../../engine/simulation/streaming';
import { playEffect } from '../powers';
import { defineQuirk } from './trait';

const EVERY = seconds(1.2);
const REACH = 6 * BLOCK;

/** Heals the creatures around it, and itself whenever it is left in peace. */
export const mends = defineQuirk({
  kind: 'mends',
  title: 'Mends',
  text: 'It wears a green cross, and heals the creatures around it.',
  cost: 2,
  answer: 'It mends its friends. Take it first',
  memory: () => ({ sinceMending: 0 }),
  update(game, mender) {
    const { state } = game;
    if (++mender.memory.sinceMending < EVERY || mender.hurtTicks > 0) return;
    mender.memory.sinceMending = 0;
    for (const enemy of awake(state, state.enemies)) {
      if (enemy.hp === enemy.health || distance(enemy.body, mender.body) > REACH) continue;
      enemy.hp++;
      playEffect(game, 'mend', centreOf(enemy.body));
    }
  },
});
