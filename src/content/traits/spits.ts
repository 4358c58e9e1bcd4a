import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineShot } from '../../engine/definitions';
import { blowOf } from '../../engine/simulation/damage';
import { fire } from '../../engine/simulation/projectiles';
import { defineAttack } from './trait';

export const spit = defineShot({ kind: 'spit', speed: 6, ticks: seconds(1.2), size: 14, isHostile: true });

/** A slow shot straight at the player. The body never bites. */
export const spits = defineAttack({
  kind: 'spits',
  title: 'Spits',
  text: 'It is cyan, with a trumpet. Its spit swells before it flies.',
  cost: 1,
  ticks: { windUp: seconds(0.45), strike: 0, recover: seconds(0.6) },
  commits: 1,
  range: 6.5 * BLOCK,
  perch: { x: 4 * BLOCK, y: 2 * BLOCK },
  answer: 'Strike its spit, or {dash} through it',
  release: (game, enemy, aim) => fire(game, spit, centreOf(enemy.body), aim, blowOf(game, enemy), enemy.name),
});
