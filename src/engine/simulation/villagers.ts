import { footOf, isSamePlace, sideOf, type Place } from '../core/geometry';
import { steering } from '../core/input';
import { at } from '../core/lists';
import { BLOCK, seconds } from '../core/units';
import type { Game } from '../definitions';
import { face, move, RUN_SPEED } from '../physics/movement';
import { hasEnded } from '../routes/leap';
import { nextLink } from '../routes/routes';
import type { Actor, Doing, Villager } from '../state';
import { isMenacing } from './attacks';
import { advanceChat, chatPartner, isNear, planOf } from './chatter';
import { follow, leapOn, STAND, type Intent } from './pathFollowing';
import { isStranded, teleport } from './safeGround';
import { involvedEnemies, named } from './streaming';

export function updateVillager(game: Game, villager: Villager): void {
  villager.hushTicks = Math.max(0, villager.hushTicks - 1);
  const { controls, speed } = villager.flight ? leapOn(villager) : decide(game, villager);
  advanceChat(game, villager);
  move(villager, controls, game.blocks, speed);

  if (villager.flight && hasEnded(villager.flight, villager)) villager.flight = null;
  if (isStranded(game, villager, villager.grounded)) {
    teleport(game, villager);
    villager.flight = null;
  }
}

function decide(game: Game, villager: Villager): Intent {
  const wasCaptive = villager.doing === 'captive';
  const { doing, way } = activityOf(game, villager);
  villager.doing = doing;
  if (wasCaptive && doing !== 'captive') game.events.push({ kind: 'smash', at: footOf(villager.safeGround) });
  return way ? travel(game, villager, way) : STAND;
}

function travel(game: Game, villager: Villager, { to, speed }: NonNullable<Activity['way']>): Intent {
  const spot = villager.grounded ? game.navMap.spotOf(villager.body) : undefined;
  if (!spot) return STAND;
  // A step along their own ledge needs no search of the routes.
  const [left, right] = planOf(game, villager).beat;
  const isOnBeat = ({ column, row }: Place): boolean =>
    row === left.row && column >= left.column && column <= right.column;
  if (isSamePlace(spot, to) || (isOnBeat(spot) && isOnBeat(to)))
    return { controls: steering(sideOf(footOf(to).x - villager.body.center.x)), speed };
  const link = nextLink(spot, game.navMap.distancesTo([to]));
  return link ? follow(villager, link, speed) : STAND;
}

// What a villager wants to do. The first of these that applies wins: leading the player, fright, company, the script.

export interface Activity {
  doing: Doing;
  /** Where to go, at so many px/s. */
  way?: { to: Place; speed: number };
}

const SPEED = { walk: 1.8 * BLOCK, flee: 6 * BLOCK, lead: 0.75 * RUN_SPEED };

/** px within which a fight is frightening, the player is greeted, a guide keeps going, and one who has stopped sets off again. */
const RANGE = { danger: 4 * BLOCK, company: 2 * BLOCK, followed: 7 * BLOCK, caughtUp: 4 * BLOCK };

const FRIGHT_TICKS = seconds(1.5);
const POINTING_TICKS = seconds(4);

function activityOf(game: Game, villager: Villager): Activity {
  const step = at(planOf(game, villager).script, villager.step);
  if (step.kind === 'captive') return followScript(game, villager);
  return (
    leadPlayer(game, villager) ??
    takeFright(game, villager) ??
    keepCompany(game, villager) ??
    followScript(game, villager)
  );
}

function leadPlayer({ state: { player }, navMap }: Game, villager: Villager): Activity | undefined {
  const { leading } = villager;
  if (!leading) return undefined;
  if (isAt(villager, leading.to)) {
    if (isNear(villager, player, RANGE.followed) && ++leading.ticks > POINTING_TICKS) villager.leading = null;
    return turnTo(villager, player, 'point');
  }
  const distances = navMap.distancesTo([leading.to]);
  const ticksLeft = ({ safeGround }: Actor): number => navMap.routes.ticksAt(safeGround, distances);
  const range = villager.doing === 'beckon' ? RANGE.caughtUp : RANGE.followed;
  const isFollowed = isNear(villager, player, range) || ticksLeft(player) < ticksLeft(villager);
  return isFollowed
    ? { doing: 'lead', way: { to: leading.to, speed: SPEED.lead } }
    : turnTo(villager, player, 'beckon');
}

function takeFright(game: Game, villager: Villager): Activity | undefined {
  const threat = involvedEnemies(game.state).find(
    (enemy) => isNear(villager, enemy, RANGE.danger) && isMenacing(game, enemy),
  );
  if (threat) {
    // The refuge is chosen once, or an enemy that paces about would have them dithering.
    const { beat, home } = planOf(game, villager);
    const refuge = villager.fright?.refuge ?? beat[threat.body.center.x > footOf(home).x ? 0 : 1];
    villager.fright = { refuge, ticks: FRIGHT_TICKS };
  }
  if (villager.fright && villager.fright.ticks-- === 0) villager.fright = null;
  if (!villager.fright) return undefined;
  const to = villager.fright.refuge;
  return isAt(villager, to)
    ? turnTo(villager, game.state.player, 'cower')
    : { doing: 'flee', way: { to, speed: SPEED.flee } };
}

function keepCompany(game: Game, villager: Villager): Activity | undefined {
  const { player } = game.state;
  const partner = chatPartner(game, villager);
  if (partner && isAt(villager, planOf(game, villager).home)) return turnTo(villager, partner, 'chat');
  if (partner) return { doing: 'walk', way: { to: planOf(game, villager).home, speed: SPEED.walk } };
  return isNear(villager, player, RANGE.company) ? turnTo(villager, player, 'rest') : undefined;
}

function followScript(game: Game, villager: Villager): Activity {
  const { script } = planOf(game, villager);
  const step = at(script, villager.step);
  const isDone =
    step.kind === 'walk'
      ? isAt(villager, step.to)
      : step.kind === 'captive'
        ? !isGuarded(game, step.guards)
        : ++villager.stepTicks >= step.ticks;
  if (!isDone)
    return { doing: step.kind, way: step.kind === 'walk' ? { to: step.to, speed: SPEED.walk } : undefined };
  villager.step = (villager.step + 1) % script.length;
  villager.stepTicks = 0;
  return { doing: 'rest' };
}

export function isGuarded({ state }: Game, guards: readonly string[]): boolean {
  return guards.some((name) => named(state.enemies, name));
}

/** Near the middle of a spot, so that nobody stops with their toes over an edge. */
function isAt({ body, safeGround, grounded }: Villager, place: Place): boolean {
  return grounded && isSamePlace(safeGround, place) && Math.abs(body.center.x - footOf(place).x) < BLOCK / 4;
}

function turnTo(villager: Villager, { body }: Actor, doing: Doing): Activity {
  face(villager, body);
  return { doing };
}
