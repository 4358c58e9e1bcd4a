import { approach, distance, footOf, placeAt, sideOf, type Point } from '../../engine/core/geometry';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import type { Gait, Game } from '../../engine/definitions';
import { stepBody, TOP_SPEED, type Body } from '../../engine/physics/arcade';
import type { Blocks } from '../../engine/physics/blocks';
import { face, fits } from '../../engine/physics/movement';
import { continueAttack, windUp } from '../../engine/simulation/attacks';
import { isInPlainSight } from '../../engine/physics/reach';
import type { Enemy } from '../../engine/state';

/** px/s, and px/s². */
const SPEED = { cruise: 2 * BLOCK, stalk: 5 * BLOCK };
const WINGS = 1400;
/** px above its home that it patrols, and to each side. */
const PATROL = { height: 2.5 * BLOCK, reach: 2.5 * BLOCK, ticks: seconds(2.5) };
/** Ticks by which the patrols of flyers a column apart are out of step. */
const STAGGER = 55;
/** px from the player at which it poises, and from there within which it attacks. */
const PERCH = { x: 3 * BLOCK, y: 2 * BLOCK, slack: 1.5 * BLOCK };
/** px from home beyond which it gives up a chase. */
const LEASH = 14 * BLOCK;
/** Patrols above its home. Once it sees the player, it poises above them and attacks. */
export const flying: Gait = { flies: true, update: hover };

function hover(game: Game, enemy: Enemy): void {
  const { body, attack } = enemy;
  enemy.grounded = false;
  enemy.restTicks = Math.max(0, enemy.restTicks - 1);
  enemy.stun = Math.max(0, enemy.stun - 1);

  if (attack) {
    if (attack.phase !== 'strike') flyToward(enemy, body.center, 0);
    continueAttack(game, enemy, attack);
  } else if (enemy.stun > 0) {
    flyToward(enemy, body.center, 0);
  } else if (enemy.seesPlayer && distance(game.state.player.body.center, footOf(enemy.home)) < LEASH) {
    stalk(game, enemy);
  } else {
    patrol(game, enemy);
  }

  drift(body, game.blocks);
  enemy.tile = game.navMap.tileAt(placeAt(body.center)).index;
  markGroundBelow(game, enemy);
}

/** One tick of flight. */
export function drift(body: Body, blocks: Blocks): void {
  body.gravity.y = 0;
  body.maxVelocity.y = TOP_SPEED;
  stepBody(body, blocks, true);
}

/** Whatever it leaves behind falls to here. */
function markGroundBelow({ navMap, blocks }: Game, enemy: Enemy): void {
  const place = blocks.restingPlace(placeAt(enemy.body.center));
  if (navMap.isSafe(navMap.routes.at(place))) enemy.safeGround = place;
}

function patrol({ state }: Game, enemy: Enemy): void {
  const home = footOf(enemy.home);
  const side = Math.floor((state.tick + enemy.home.column * STAGGER) / PATROL.ticks) % 2 === 0 ? 1 : -1;
  flyToward(enemy, { x: home.x + side * PATROL.reach, y: home.y - PATROL.height }, SPEED.cruise);
  enemy.facing = sideOf(enemy.body.velocity.x);
}

function stalk(game: Game, enemy: Enemy): void {
  const { body } = enemy;
  const prey = game.state.player.body;
  face(enemy, prey);
  const perch = { x: prey.center.x - enemy.facing * PERCH.x, y: prey.center.y - PERCH.y };
  flyToward(enemy, perch, SPEED.stalk);
  const isPoised = distance(body.center, perch) < PERCH.slack || !fits(body, game.blocks, -enemy.facing, -1);
  const isInRange = distance(body.center, prey.center) < PERCH.x + PERCH.y;
  if (enemy.restTicks > 0 || !isPoised || !isInRange || !isInPlainSight(body, prey, game.blocks)) return;
  windUp(game, enemy);
}

function flyToward({ body }: Enemy, goal: Point, topSpeed: number): void {
  // It slows as it nears, or it would circle its goal.
  const wish = velocityToward(body.center, goal, Math.min(topSpeed, 4 * distance(body.center, goal)));
  const beat = WINGS / TICKS_PER_SECOND;
  body.velocity.set(approach(body.velocity.x, wish.x, beat), approach(body.velocity.y, wish.y, beat));
}

export function velocityToward(from: Point, to: Point, speed: number): Point {
  const scale = speed / Math.max(1, distance(from, to));
  return { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
}
