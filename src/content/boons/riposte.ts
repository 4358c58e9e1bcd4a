import { centreOf, opposite, sideOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { enemyTypeOf } from '../../engine/simulation/damage';
import { fire } from '../../engine/simulation/projectiles';
import { playEffect } from '../powers';
import { bolt } from '../shots/bolt';

const MULTIPLE = 3;

export const riposte = defineBoon({
  kind: 'riposte',
  title: 'Riposte',
  text: 'Strike an enemy in mid-attack for triple damage. Spit is sent back.',
  family: 'steel',
  liking: 5,
  shapeBlow(game, { enemy, boss, body }, blow) {
    const isAttacking = !!enemy?.attack && enemy.attack.phase !== 'recover';
    if (!isAttacking && !boss?.interrupt()) return;
    if (enemy && !enemyTypeOf(game, enemy).isMassive) enemy.attack = null;
    playEffect(game, 'riposte', centreOf(body));
    blow.strength *= MULTIPLE;
  },
  onParry(game, shot, strength) {
    fire(game, bolt, shot, opposite(sideOf(shot.velocity.x)), strength * MULTIPLE);
  },
});
