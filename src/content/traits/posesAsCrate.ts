import { centreOf, distance } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineQuirk, holdStill } from './trait';

/** px within which a player wakes it. */
const NEAR = 2.2 * BLOCK;

export interface Disguise {
  isPosing: boolean;
}

/** Sits still as a crate, until it is struck or someone comes near. */
export const posesAsCrate = defineQuirk({
  kind: 'posesAsCrate',
  title: 'Poses as a crate',
  text: 'It waits, shut, until you are two blocks away.',
  cost: 1,
  temper: 'placid',
  answer: 'A crate that breathes is no crate',
  memory: (): Disguise => ({ isPosing: true }),
  update({ state: { player }, events }, enemy) {
    const { body, memory } = enemy;
    if (!memory.isPosing) return;
    memory.isPosing = enemy.hp === enemy.health && !(enemy.seesPlayer && distance(body, player.body) < NEAR);
    if (memory.isPosing) holdStill(enemy);
    else events.push({ kind: 'notice', who: enemy.kind, at: centreOf(body) });
  },
});
