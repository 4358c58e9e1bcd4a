import { centreOf, sideOf } from '../../core/geometry';
import { BLOCK, seconds } from '../../core/units';
import { fire } from '../adventure/shots';
import { hasClearRun, windUp } from './attack';
import type { Species } from './species';
import { STAND } from './travel';

const RANGE = 8 * BLOCK;
const RELOAD_TICKS = seconds(1.3);

/** Holds its ground, and spits along it. */
export const shooter: Species = {
  lungeSpeed: 0,

  react(game, enemy) {
    enemy.facing = sideOf(game.state.player.body.x - enemy.body.x);
    return hasClearRun(game, enemy, RANGE) ? windUp(game, enemy) : STAND;
  },

  release(game, enemy) {
    fire(game, 'spit', centreOf(enemy.body), enemy.facing, enemy.strength);
    enemy.attack = { phase: 'recover', ticks: RELOAD_TICKS };
  },
};
