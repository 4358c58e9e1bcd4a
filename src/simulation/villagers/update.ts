import { footOf, isSamePlace, sideOf, type Place } from '../../engine/core/geometry';
import { steering } from '../../engine/core/input';
import { move } from '../../engine/physics/movement';
import { isOver } from '../../engine/routes/leap';
import { nextLink } from '../../engine/routes/routes';
import type { Game } from '../../engine/simulation/newGame';
import { follow, leapOn, STAND, type Intent } from '../../engine/simulation/pathFollowing';
import { isStranded, whisk } from '../../engine/simulation/safeGround';
import { wishOf, type Wish } from '../../engine/simulation/villagers';
import { advanceChat } from '../../engine/simulation/chatter';
import { planOf, type Villager } from '../../engine/simulation/villager';

export function updateVillager(game: Game, villager: Villager): void {
  villager.hushTicks = Math.max(0, villager.hushTicks - 1);
  const { controls, speed } = villager.flight ? leapOn(villager) : decide(game, villager);
  advanceChat(game, villager);
  move(villager, controls, game.blocks, speed);

  if (villager.flight && isOver(villager.flight, villager)) villager.flight = null;
  if (isStranded(game, villager, villager.grounded)) {
    whisk(game, villager);
    villager.flight = null;
  }
}

function decide(game: Game, villager: Villager): Intent {
  const wasCaptive = villager.doing === 'captive';
  const { doing, way } = wishOf(game, villager);
  villager.doing = doing;
  if (wasCaptive && doing !== 'captive') game.events.push({ kind: 'smash', at: footOf(villager.safeGround) });
  return way ? travel(game, villager, way) : STAND;
}

function travel(game: Game, villager: Villager, { to, speed }: NonNullable<Wish['way']>): Intent {
  const spot = villager.grounded ? game.atlas.spotOf(villager.body) : undefined;
  if (!spot) return STAND;
  // A step along their own ledge needs no search of the routes.
  const [left, right] = planOf(game, villager).beat;
  const isOnBeat = ({ column, row }: Place): boolean =>
    row === left.row && column >= left.column && column <= right.column;
  if (isSamePlace(spot, to) || (isOnBeat(spot) && isOnBeat(to)))
    return { controls: steering(sideOf(footOf(to).x - villager.body.center.x)), speed };
  const link = nextLink(spot, game.atlas.distancesTo([to]));
  return link ? follow(villager, link, speed) : STAND;
}
