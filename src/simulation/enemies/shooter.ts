import { centreOf } from '../../core/geometry';
import { BLOCK, seconds } from '../../core/units';
import { face } from '../../physics/mover';
import { fire } from '../adventure/shots';
import { STAND } from '../travel';
import { ATTACK_TICKS, hasClearRun, windUp, type AttackStyle } from './attack';
import type { Species } from './species';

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
