import { BLOCK, seconds } from '../../engine/core/units';
import { defineEnemy, defineShot } from '../../engine/definitions';
import { face } from '../../engine/physics/movement';
import { hasClearRun, windUp } from '../../engine/simulation/attacks';
import { STAND } from '../../engine/simulation/pathFollowing';
import { shoot } from '../traits/shoot';
import { walk } from '../traits/walk';

const RANGE = 8 * BLOCK;

export const spit = defineShot({ kind: 'spit', speed: 5, ticks: seconds(1.6), size: 14, isHostile: true });

/** Holds its ground, and spits along it. */
export const shooter = defineEnemy({
  kind: 'shooter',
  odds: [0, 0, 3],
  temper: 'hostile',
  frailty: 1,
  lesson: 'Jump over its spit,\nor strike it with {attack}',
  attack: shoot(spit),
  gait: walk((game, enemy) => {
    face(enemy, game.state.player.body);
    return hasClearRun(game, enemy, RANGE) ? windUp(game, enemy) : STAND;
  }),
});
