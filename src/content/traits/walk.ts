import { footOf, isSamePlace, sideOf } from '../../engine/core/geometry';
import { steering } from '../../engine/core/input';
import { BLOCK, seconds } from '../../engine/core/units';
import { nextLink, type Spot } from '../../engine/routes/routes';
import type { AttackStyle } from '../../engine/simulation/attacks';
import type { Game } from '../../engine/simulation/newGame';
import { follow, LINED_UP, STAND, type Intent } from '../../engine/simulation/pathFollowing';
import type { Enemy } from '../../engine/state';

const STROLL_SPEED = 2 * BLOCK;
/** Blocks from home that a stroll stays within, which keeps enemies spread over the world. */
const HOME_RANGE = { columns: 5, rows: 2 };
/** Ticks of travel beyond which the way home is not looked for. */
const FURTHEST_HOME = seconds(25);
const REST = { odds: 0.2, min: seconds(0.4), max: seconds(1.8) };

/** Strolls about its home, or makes its way back there. */
export function wander({ state: { random }, navMap }: Game, enemy: Enemy, spot: Spot): Intent {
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
  if (homeward) return follow(enemy, homeward, 2 * STROLL_SPEED);

  const { stroll } = enemy;
  const underWay = stroll && spot.out.find(({ to }) => isSamePlace(to, stroll));
  if (underWay) return follow(enemy, underWay, STROLL_SPEED);
  // It goes on to the middle: turning at a spot's border, it would shiver there.
  const short = stroll && isSamePlace(stroll, spot) ? footOf(spot).x - enemy.body.center.x : 0;
  if (Math.abs(short) > LINED_UP) return { controls: steering(sideOf(short)), speed: STROLL_SPEED };

  const ways = spot.out.filter(({ to }) => navMap.isSafe(to) && (isNearHome(to) || !isNearHome(spot)));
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

/** How one kind of walking enemy behaves. The flyer has no use for spots, and goes its own way. */
export interface Species {
  attack: AttackStyle;
  /** Asked on every tick in which it stands on a spot, is free to act, and sees the player. */
  react(game: Game, enemy: Enemy, spot: Spot): Intent;
  /** Runs on every tick, whatever it is doing. */
  live?(enemy: Enemy): void;
}
