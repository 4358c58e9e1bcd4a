import { BLOCK, seconds } from '../../engine/core/units';
import { face } from '../../engine/physics/movement';
import { nextLink } from '../../engine/routes/routes';
import { hasClearRun, lunging, windUp } from '../../engine/simulation/attacks';
import { follow, STAND } from '../../engine/simulation/pathFollowing';
import type { Species } from '../traits/walk';

const HUNT_SPEED = 6 * BLOCK;
const LUNGE = lunging(620);
const LUNGE_RANGE = 3.2 * BLOCK;
/** Ticks of travel beyond which the player is only glared at. */
const LONGEST_HUNT = seconds(4);

/** Hunts the player, across platforms too, and lunges. */
export const purple: Species = {
  attack: LUNGE,

  react(game, enemy, spot) {
    if (hasClearRun(game, enemy, LUNGE_RANGE)) return windUp(game, enemy, LUNGE);
    const { player } = game.state;
    const link = nextLink(spot, game.navMap.distancesTo([player.safeGround], LONGEST_HUNT));
    if (link) return follow(enemy, link, HUNT_SPEED);
    face(enemy, player.body);
    return STAND;
  },
};
