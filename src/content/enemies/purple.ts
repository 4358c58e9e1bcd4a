import { BLOCK, seconds } from '../../engine/core/units';
import { defineEnemy } from '../../engine/definitions';
import { face } from '../../engine/physics/movement';
import { nextLink } from '../../engine/routes/routes';
import { hasClearRun, windUp } from '../../engine/simulation/attacks';
import { follow, STAND } from '../../engine/simulation/pathFollowing';
import { lunge } from '../traits/lunge';
import { walk } from '../traits/walk';

const HUNT_SPEED = 6 * BLOCK;

const LUNGE_RANGE = 3.2 * BLOCK;
/** Ticks of travel beyond which the player is only glared at. */
const LONGEST_HUNT = seconds(4);

/** Hunts the player, across platforms too, and lunges. */
export const purple = defineEnemy({
  kind: 'purple',
  odds: [4],
  temper: 'hostile',
  attack: lunge(620),
  gait: walk((game, enemy, spot) => {
    if (hasClearRun(game, enemy, LUNGE_RANGE)) return windUp(game, enemy);
    const { player } = game.state;
    const link = nextLink(spot, game.navMap.distancesTo([player.safeGround], LONGEST_HUNT));
    if (link) return follow(enemy, link, HUNT_SPEED);
    face(enemy, player.body);
    return STAND;
  }),
});
