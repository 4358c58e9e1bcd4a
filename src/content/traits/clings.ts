import { cellAt, distance, footOf, opposite, placeAt, type Point, wrap } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import type { Body } from '../../engine/physics/arcade';
import type { Blocks } from '../../engine/physics/blocks';
import { fits } from '../../engine/physics/movement';
import { continueAttack, windUp } from '../../engine/simulation/attacks';
import { STAND } from '../../engine/simulation/pathFollowing';
import type { Enemy } from '../../engine/state';
import { defineGait, isReadyToAttack, markWhereabouts } from './trait';
import { goOnFoot } from './walks';

/** Where its feet can point, each a quarter turn from the last: at a floor, a wall to its right, a ceiling, a wall to its left. */
const DOWNS: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];
/** px a tick. */
const PACE = { idle: 1, hunting: 3 };
/** Ticks for which it keeps to a way before it may turn round. */
const RESOLVE = seconds(0.6);
/** px from home beyond which it turns back, and above home at which it lies in wait. */
const LEASH = 7 * BLOCK;
const LURKING_HEIGHT = 2.5 * BLOCK;

export interface Grip {
  /** Among `DOWNS`. */
  down: number;
  sinceTurn: number;
}

/** Crawls round whatever it is on, up walls and under ceilings, and lies in wait up there. A blow knocks it off. */
export const clings = defineGait({
  kind: 'clings',
  title: 'Clings',
  text: 'Six legs carry it over walls and ceilings.',
  cost: 1,
  isElusive: true,
  excludes: ['lunges', 'charges', 'posesAsCrate'],
  biomes: ['caverns', 'city'],
  answer: 'A blow knocks it off its wall',
  memory: (): Grip => ({ down: 0, sinceTurn: 0 }),
  update(game, enemy, attack) {
    const { body, memory: grip } = enemy;
    if (body.velocity.x !== 0 || body.velocity.y !== 0 || !holds(body, game.blocks, grip.down)) {
      grip.down = 0;
      goOnFoot(
        game,
        enemy,
        () => (isReadyToAttack(game, enemy, attack) ? windUp(game, enemy) : STAND),
        () => STAND,
      );
      return;
    }
    body.prev.copy(body.position);
    enemy.grounded = true;
    enemy.stun = Math.max(0, enemy.stun - 1);
    if (enemy.attack) continueAttack(game, enemy, enemy.attack);
    else if (isReadyToAttack(game, enemy, attack)) windUp(game, enemy);
    else if (enemy.stun === 0) crawl(game, enemy);
    markWhereabouts(game, enemy);
  },
});

function turned(down: number, side: number): number {
  return wrap(down + side, DOWNS.length);
}

function holds(body: Body, blocks: Blocks, down: number): boolean {
  const { x, y } = at(DOWNS, down);
  const isOnPlank =
    down === 0 && body.bottom % BLOCK === 0 && blocks.isFloor(cellAt(body.center.x), cellAt(body.bottom));
  return isOnPlank || !fits(body, blocks, x, y);
}

function crawl(game: Game, enemy: Enemy<Grip>): void {
  const { body, memory: grip, seesPlayer } = enemy;
  const home = footOf(enemy.home);
  if (!seesPlayer && grip.down !== 0 && home.y - body.bottom >= LURKING_HEIGHT) return;
  const isAstray = distance(body.center, home) > LEASH;
  if (++grip.sinceTurn > RESOLVE && (seesPlayer || isAstray)) {
    const goal = isAstray ? home : game.state.player.body.center;
    const ahead = at(DOWNS, turned(grip.down, enemy.facing));
    const gain = (goal.x - body.center.x) * ahead.x + (goal.y - body.center.y) * ahead.y;
    // On a wall it keeps climbing, to get above the player.
    const isClimbing = !isAstray && ahead.y < 0;
    if (gain * (enemy.embers > 0 && !isAstray ? -1 : 1) < 0 && !isClimbing) turnRound(enemy);
  }
  body.position.set(Math.round(body.x), Math.round(body.y));
  for (let left = seesPlayer ? PACE.hunting : PACE.idle; left > 0; left--) inch(game, enemy);
  body.updateCenter();
}

/** One pixel on, and round any corner that is there. */
function inch({ blocks }: Game, enemy: Enemy<Grip>): void {
  const { body, facing, memory: grip } = enemy;
  const [down, ahead] = [at(DOWNS, grip.down), at(DOWNS, turned(grip.down, facing))];
  if (!fits(body, blocks, ahead.x, ahead.y)) {
    grip.down = turned(grip.down, facing);
    return;
  }
  const isOnRock = !fits(body, blocks, down.x, down.y);
  const nose = placeAt({ x: body.center.x + ahead.x * BLOCK, y: body.center.y + ahead.y * BLOCK });
  const isPlankEnding = !isOnRock && !blocks.isFloor(nose.column, nose.row + 1);
  if (isPlankEnding || nose.row <= 0 || blocks.deviceAt(nose.column, nose.row)) {
    turnRound(enemy);
    return;
  }
  body.position.add(ahead);
  body.updateCenter();
  if (holds(body, blocks, grip.down)) return;
  body.position.add(down);
  grip.down = turned(grip.down, -facing);
}

function turnRound(enemy: Enemy<Grip>): void {
  enemy.facing = opposite(enemy.facing);
  enemy.memory.sinceTurn = 0;
}
