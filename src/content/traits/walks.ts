import { footOf, isSamePlace, type Place, placeAt, type Side, sideOf } from '../../engine/core/geometry';
import { steering } from '../../engine/core/input';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Gait, Game } from '../../engine/definitions';
import { face, move } from '../../engine/physics/movement';
import { hazardUnder } from '../../engine/physics/underfoot';
import { crossingOf } from '../../engine/routes/crossingTrials';
import { type Flight, hasEnded, startFlight } from '../../engine/routes/leap';
import { type Link, nextLink, type Spot } from '../../engine/routes/routes';
import { continueAttack, windUp } from '../../engine/simulation/attacks';
import { woundEnemy } from '../../engine/simulation/damage';
import {
  announceFeat,
  follow,
  type Intent,
  leapOn,
  LINED_UP,
  STAND,
} from '../../engine/simulation/pathFollowing';
import { isStranded, teleport } from '../../engine/simulation/safeGround';
import type { Enemy } from '../../engine/state';
import { defineGait, isReadyToAttack, wayToGo } from './trait';

/** What a walker does on a tick in which it stands on a spot, is free to act, and sees the player. */
export type Reaction<Memory> = (game: Game, enemy: Enemy<Memory>, spot: Spot) => Intent;

const HUNT_SPEED = 5 * BLOCK;
/** Ticks of travel beyond which the player is only glared at. */
const LONGEST_HUNT = seconds(4);

export const walks = defineGait({
  kind: 'walks',
  title: 'Walks',
  text: 'It goes about in boots, and leaps the gaps that you do.',
  cost: 0,
  excludes: ['swoops'],
  biomes: ['city'],
  answer: 'It follows you from ledge to ledge',
  update: (game, enemy, attack) =>
    goOnFoot(game, enemy, (_, __, spot) =>
      isReadyToAttack(game, enemy, attack) ? windUp(game, enemy) : hunt(game, enemy, spot, HUNT_SPEED),
    ),
});

/** Runs and jumps along the routes. Out of sight of the player, it wanders. */
export function walk<Memory>(react: Reaction<Memory>): Gait<Memory> {
  return { isElusive: false, update: (game, enemy) => goOnFoot(game, enemy, react) };
}

/** One tick of any gait that keeps to the ground. */
export function goOnFoot<Memory>(
  game: Game,
  enemy: Enemy<Memory>,
  react: Reaction<Memory>,
  idle: Reaction<Memory> = wander,
): void {
  const { controls, speed } = decide(game, enemy, enemy.seesPlayer ? react : idle);
  const feat = move(enemy, controls, game.blocks, speed);
  announceFeat(game, enemy, enemy.kind, feat);
  if (enemy.flight && hasEnded(enemy.flight, enemy)) enemy.flight = null;
  if (feat === 'launch') enemy.flight ??= flightOffLauncher(game, enemy);
  if (enemy.hurtTicks > 0 && hazardUnder(enemy.body, game.blocks)) {
    woundEnemy(game, enemy, enemy.hp, enemy.facing);
  } else if (isStranded(game, enemy, enemy.grounded)) {
    teleport(game, enemy);
    enemy.flight = enemy.attack = null;
  }
}

/** The next link of the way to the player, or along its own ledge away from them with what it has stolen. */
export function linkOfHunt(game: Game, enemy: Enemy, spot: Spot): Link | undefined {
  const { navMap, state } = game;
  if (enemy.embers > 0) return stepAlongLedge(game, spot, wayToGo(game, enemy));
  return nextLink(spot, navMap.distancesTo([state.player.safeGround], LONGEST_HUNT));
}

export function stepAlongLedge({ navMap }: Game, spot: Spot, side: Side): Link | undefined {
  return spot.out.find(({ to, leap }) => !leap && to.column === spot.column + side && navMap.isSafe(to));
}

export function hunt(game: Game, enemy: Enemy, spot: Spot, speed: number): Intent {
  const link = linkOfHunt(game, enemy, spot);
  if (link) return follow(enemy, link, speed);
  face(enemy, game.state.player.body);
  return STAND;
}

function decide<Memory>(game: Game, enemy: Enemy<Memory>, react: Reaction<Memory>): Intent {
  if (enemy.attack) {
    continueAttack(game, enemy, enemy.attack);
    return STAND;
  }
  if (enemy.flight) return leapOn(enemy);
  const spot = enemy.grounded && enemy.stun === 0 ? game.navMap.spotOf(enemy.body) : undefined;
  if (!spot) return STAND;
  const intent = react(game, enemy, spot);
  const isIdle = intent === STAND && !enemy.attack;
  return isIdle && !game.navMap.isSafe(spot) ? makeFor(game, enemy, spot, enemy.safeGround) : intent;
}

function makeFor({ navMap }: Game, enemy: Enemy, spot: Spot, goal: Place): Intent {
  const link = nextLink(spot, navMap.distancesTo([goal], FURTHEST_HOME));
  return link ? follow(enemy, link, 2 * STROLL_SPEED) : STAND;
}

/** A walker steers in the air only in a flight. Knocked onto a launcher, it would come down on it again and again. */
function flightOffLauncher({ navMap }: Game, { body, safeGround }: Enemy): Flight {
  const from = placeAt(body.center);
  const side = sideOf(safeGround.column - from.column);
  const beside = [side, -side].map((step) => ({ column: from.column + step, row: from.row }));
  const to = beside.find((place) => navMap.isSafe(navMap.routes.at(place))) ?? safeGround;
  return startFlight({ from, to, style: { kind: 'step' } });
}

const STROLL_SPEED = 2 * BLOCK;
/** Blocks from home that a stroll stays within, which keeps enemies spread over the world. */
const HOME_RANGE = { columns: 5, rows: 2 };
/** Ticks of travel beyond which the way home is not looked for. */
const FURTHEST_HOME = seconds(25);
const REST = { odds: 0.2, min: seconds(0.4), max: seconds(1.8) };

/** Strolls about its home, or makes its way back there. */
export function wander(game: Game, enemy: Enemy, spot: Spot): Intent {
  const { navMap } = game;
  const { random } = game.state;
  // The way home may lead over ledges that crumble, from which no stroll leads on.
  if (!navMap.isSafe(spot)) return makeFor(game, enemy, spot, enemy.home);
  if (enemy.restTicks > 0) {
    enemy.restTicks--;
    return STAND;
  }
  const isNearHome = ({ column, row }: Spot): boolean =>
    Math.abs(column - enemy.home.column) <= HOME_RANGE.columns &&
    Math.abs(row - enemy.home.row) <= HOME_RANGE.rows;
  const homeward = isNearHome(spot)
    ? undefined
    : nextLink(spot, navMap.distancesTo([enemy.home], FURTHEST_HOME));
  if (homeward && !crossingOf(homeward.leap)) return follow(enemy, homeward, 2 * STROLL_SPEED);

  const { stroll } = enemy;
  const underWay = stroll && spot.out.find(({ to }) => isSamePlace(to, stroll));
  if (underWay) return follow(enemy, underWay, STROLL_SPEED);
  // It goes on to the middle: turning at a spot's border, it would shiver there.
  const short = stroll && isSamePlace(stroll, spot) ? footOf(spot).x - enemy.body.center.x : 0;
  if (Math.abs(short) > LINED_UP) return { controls: steering(sideOf(short)), speed: STROLL_SPEED };

  const ways = spot.out.filter(
    ({ to, leap }) => navMap.isSafe(to) && !crossingOf(leap) && (isNearHome(to) || !isNearHome(spot)),
  );
  if (ways.length === 0 || random.chance(REST.odds)) {
    enemy.stroll = null;
    enemy.restTicks = random.int(REST.min, REST.max);
    return STAND;
  }
  // It would rather walk on than turn round, and turn round than jump.
  const link = random.weighted(ways, ({ to, leap }) =>
    leap ? 1 : (to.column - spot.column) * enemy.facing > 0 ? 30 : 4,
  );
  enemy.stroll = { column: link.to.column, row: link.to.row };
  return follow(enemy, link, STROLL_SPEED);
}
