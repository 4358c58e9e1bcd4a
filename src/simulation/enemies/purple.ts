import { sideOf } from '../../core/geometry';
import { BLOCK, seconds } from '../../core/units';
import { nextLink } from '../../physics/routes/routes';
import { hasClearRun, windUp } from './attack';
import type { Species } from './species';
import { follow, STAND } from './travel';

const HUNT_SPEED = 6 * BLOCK;
const LUNGE_RANGE = 3.2 * BLOCK;
/** Ticks of travel beyond which the player is only glared at. */
const LONGEST_HUNT = seconds(4);

/** Hunts the player, across platforms too, and lunges. */
export const purple: Species = {
  lungeSpeed: 620,

  react(game, enemy, spot) {
    if (hasClearRun(game, enemy, LUNGE_RANGE)) return windUp(game, enemy);
    const { player } = game.state;
    const link = nextLink(spot, game.atlas.distancesTo([player.safeGround], LONGEST_HUNT));
    if (link) return follow(enemy, link, HUNT_SPEED);
    enemy.facing = sideOf(player.body.x - enemy.body.x);
    return STAND;
  },
};
