import { seconds } from '../../engine/core/units';
import { defineQuirk, holdStill } from './trait';

/** Ticks that it takes to turn round. */
const TURNING = seconds(0.6);

/** Blocks blows from the side that it faces, and is slow to turn. */
export const shield = defineQuirk({
  kind: 'shield',
  title: 'Shield',
  text: 'The slab in front of it stops every blow from that side. It is slow to turn.',
  cost: 2,
  answer: 'Strike it from above or behind',
  memory: () => ({ turning: 0 }),
  blocks: ({ facing }, { side, from }) => !from && side !== facing,
  update({ state: { player } }, enemy) {
    const { body, memory } = enemy;
    const isOutflanked =
      enemy.seesPlayer && !enemy.attack && !enemy.flight && (player.body.x - body.x) * enemy.facing < 0;
    memory.turning = isOutflanked ? memory.turning + 1 : 0;
    if (isOutflanked && memory.turning < TURNING) holdStill(enemy);
  },
});
