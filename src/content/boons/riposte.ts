import { centreOf, opposite, sideOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { bolt } from '../shots/bolt';

const MULTIPLE = 3;

export const riposte = defineBoon({
  kind: 'riposte',
  title: 'Riposte',
  text: 'Strike an enemy in mid-attack for triple damage. Spit is sent back.',
  liking: 1,
  shapeBlow({ events }, { enemy, boss, body }, blow) {
    if (enemy?.attack && enemy.attack.phase !== 'recover') enemy.attack = null;
    else if (!boss?.interrupt()) return;
    events.push({ kind: 'effect', effect: 'riposte', at: centreOf(body) });
    blow.strength *= MULTIPLE;
  },
  onParry(game, shot, strength) {
    fire(game, bolt, shot, opposite(sideOf(shot.velocity.x)), strength * MULTIPLE);
  },
});
