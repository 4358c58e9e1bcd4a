import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { woundEnemy } from '../../engine/simulation/damage';
import { blast } from '../../engine/simulation/explosives';
import { defineAttack } from './trait';

export const OWN_BLAST = { radius: 2.6 * BLOCK, strength: 4, harm: 2 };

/** It swells, and is gone in a blast. Any wound lights its fuse. */
export const blowsUp = defineAttack({
  kind: 'blowsUp',
  title: 'Blows up',
  text: 'It is yellow, with a lit fuse. A ring shows how far the blast will reach.',
  cost: 1,
  health: 1,
  isProvoked: true,
  excludes: ['splits', 'stealsEmbers', 'mends'],
  ticks: { windUp: seconds(0.55), strike: 0, recover: 1 },
  range: 1.8 * BLOCK,
  perch: { x: BLOCK / 2, y: BLOCK / 2 },
  answer: 'Strike it once, and get clear',
  release(game, enemy) {
    const isHostile = enemy.hp === enemy.health;
    woundEnemy(game, enemy, enemy.hp, enemy.facing, isHostile);
    blast(game, centreOf(enemy.body), OWN_BLAST, isHostile);
  },
});
