import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { face } from '../../engine/physics/movement';
import { ATTACK_TICKS, hasClearRun, windUp, type AttackStyle } from '../../engine/simulation/attacks';
import { STAND } from '../../engine/simulation/pathFollowing';
import { fire } from '../../engine/simulation/projectiles';
import type { Species } from '../traits/walk';

const RANGE = 8 * BLOCK;

const SPIT: AttackStyle = {
  ticks: { windUp: ATTACK_TICKS.windUp, strike: 0, recover: seconds(1.3) },
  speed: 0,
  release: (game, { body, facing, strength }) => fire(game, 'spit', centreOf(body), facing, strength),
};

/** Holds its ground, and spits along it. */
export const shooter: Species = {
  attack: SPIT,

  react(game, enemy) {
    face(enemy, game.state.player.body);
    return hasClearRun(game, enemy, RANGE) ? windUp(game, enemy, SPIT) : STAND;
  },
};
