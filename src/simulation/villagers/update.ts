import { footOf, isSamePlace, sideOf } from '../../core/geometry';
import { steering } from '../../core/input';
import { move } from '../../physics/movement';
import { hasArrived, hasFailed } from '../../physics/routes/flight';
import { nextLink } from '../../physics/routes/routes';
import type { Intent } from '../enemies/species';
import { follow, leapOn, STAND } from '../enemies/travel';
import type { Game } from '../game';
import { isStranded, whisk } from '../whereabouts';
import { wishOf, type Wish } from './behaviour';
import { advanceChat } from './chatter';
import type { Villager } from './villager';

export function updateVillager(game: Game, villager: Villager): void {
  villager.hushTicks = Math.max(0, villager.hushTicks - 1);
  const { controls, speed } = villager.flight ? leapOn(villager) : decide(game, villager);
  advanceChat(game, villager);
  move(villager, controls, game.blocks, speed);

  const { flight } = villager;
  if (flight && (hasArrived(flight, villager) || hasFailed(flight, villager))) villager.flight = null;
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

function travel({ atlas }: Game, villager: Villager, { to, speed }: NonNullable<Wish['way']>): Intent {
  const spot = villager.grounded ? atlas.spotOf(villager.body) : undefined;
  if (!spot) return STAND;
  if (isSamePlace(spot, to))
    return { controls: steering(sideOf(footOf(to).x - villager.body.center.x)), speed };
  // A step along the ledge needs no search of the routes.
  const step = spot.out.find(
    (link) => !link.leap && link.to.column - spot.column === Math.sign(to.column - spot.column),
  );
  const isOnBeat = !villager.errand && to.row === spot.row && step;
  const link = isOnBeat ? step : nextLink(spot, atlas.distancesTo([to]));
  return link ? follow(villager, link, speed) : STAND;
}
