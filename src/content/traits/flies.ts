import { approach, distance, footOf, type Point, sideOf, velocityToward } from '../../engine/core/geometry';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { type Body, stepBody, TOP_SPEED } from '../../engine/physics/arcade';
import type { Blocks } from '../../engine/physics/blocks';
import { face } from '../../engine/physics/movement';
import { continueAttack, windUp } from '../../engine/simulation/attacks';
import type { Enemy } from '../../engine/state';
import { type AttackTrait, defineGait, isReadyToAttack, markWhereabouts } from './trait';

/** px/s, and px/s². */
const SPEED = { cruise: 2 * BLOCK, stalk: 5 * BLOCK };
const WINGS = 1400;
/** px above its home that it patrols, and to each side. */
const PATROL = { height: 2.5 * BLOCK, reach: 2.5 * BLOCK, ticks: seconds(2.5) };
/** Ticks by which the patrols of flyers a column apart are out of step. */
const STAGGER = 55;
/** px from the player at which it poises unless its attack says otherwise, and at which it keeps what it has stolen. */
const PERCH = { x: 3 * BLOCK, y: 2 * BLOCK };
const HIDEAWAY = { x: 5 * BLOCK, y: 3 * BLOCK };
/** Ticks of flying back up between one attack and the next. */
const CLIMB_TICKS = seconds(0.8);
/** px from home beyond which it gives up a chase. */
const LEASH = 14 * BLOCK;

/** Patrols above its home. Once it sees the player, it poises above them and attacks. */
export const flies = defineGait({
  kind: 'flies',
  title: 'Flies',
  text: 'It has wings, and keeps above your head.',
  cost: 2,
  health: -1,
  isElusive: true,
  excludes: ['lunges', 'charges', 'posesAsCrate'],
  biomes: ['mountains'],
  answer: 'Jump, and strike it from the air',
  update(game, enemy, attack) {
    const { body, attack: under } = enemy;
    enemy.grounded = false;
    enemy.restTicks = enemy.attack ? CLIMB_TICKS : Math.max(0, enemy.restTicks - 1);
    enemy.stun = Math.max(0, enemy.stun - 1);
    if (enemy.attack || enemy.stun > 0) flyToward(enemy, body.center, 0);
    else if (enemy.restTicks === 0 && isReadyToAttack(game, enemy, attack)) windUp(game, enemy);
    else if (enemy.seesPlayer && distance(game.state.player.body.center, footOf(enemy.home)) < LEASH)
      stalk(game, enemy, attack);
    else patrol(game, enemy);
    drift(body, game.blocks);
    markWhereabouts(game, enemy);
    if (under) continueAttack(game, enemy, under);
  },
});

/** One tick of flight. */
export function drift(body: Body, blocks: Blocks): void {
  body.gravity.y = 0;
  body.maxVelocity.y = TOP_SPEED;
  stepBody(body, blocks, true);
}

function patrol({ state }: Game, enemy: Enemy): void {
  const home = footOf(enemy.home);
  const side = Math.floor((state.tick + enemy.home.column * STAGGER) / PATROL.ticks) % 2 === 0 ? 1 : -1;
  flyToward(enemy, { x: home.x + side * PATROL.reach, y: home.y - PATROL.height }, SPEED.cruise);
  enemy.facing = sideOf(enemy.body.velocity.x);
}

function stalk(game: Game, enemy: Enemy, { perch = PERCH }: AttackTrait): void {
  const prey = game.state.player.body;
  const { x, y } = enemy.embers > 0 ? HIDEAWAY : perch;
  face(enemy, prey);
  flyToward(enemy, { x: prey.center.x - enemy.facing * x, y: prey.center.y - y }, SPEED.stalk);
}

function flyToward({ body }: Enemy, goal: Point, topSpeed: number): void {
  // It slows as it nears, or it would circle its goal.
  const wish = velocityToward(body.center, goal, Math.min(topSpeed, 4 * distance(body.center, goal)));
  const beat = WINGS / TICKS_PER_SECOND;
  body.velocity.set(approach(body.velocity.x, wish.x, beat), approach(body.velocity.y, wish.y, beat));
}
