// The moves from which a guardian's three are drawn. Each aims as its wind-up begins, so the tell shows all of it.
import {
  type Box,
  boxOf,
  centreOf,
  clamp,
  distanceToBox,
  footOf,
  overlaps,
  padded,
  type Point,
} from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import { type AttackType, defineShot, type Game } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import { coast, GRAVITY, launch, placeMover } from '../../engine/physics/movement';
import { landBlow } from '../../engine/simulation/damage';
import { fire } from '../../engine/simulation/projectiles';
import type { Enemy } from '../../engine/state';
import { playEffect } from '../powers';
import { lobShell, shell } from '../traits/lobs';
import { sendWaves } from '../traits/slams';
import { spit } from '../traits/spits';
import { announceLunge } from '../traits/trait';

export interface GuardianMove extends AttackType {
  readonly kind: string;
  /** px from the player at which it would like to begin. */
  range: number;
  /** The kind of an attack trait. */
  giantFormOf?: string;
  /** It hurts a player who is above the guardian. */
  reachesUp?: boolean;
}

const TELL = seconds(0.85);
const RECOVERY = seconds(0.7);
const AT_ONCE = { windUp: TELL, strike: 0, recover: RECOVERY };
/** px/s a tick, along the ground. */
const FRICTION = 60;

/** One tick of walking at so many px/s. It never leaves its room, and is too heavy for a belt, which would keep it from the player. */
export function stride({ blocks, world }: Game, enemy: Enemy, speed: number): void {
  const { body } = enemy;
  if (speed > 0) body.velocity.x = enemy.facing * speed;
  const room = world.finale && padded(boxOf(world.finale.area), -BLOCK, 0);
  coast(body, blocks, speed > 0 ? 0 : FRICTION, 0);
  enemy.grounded = body.blocked.down;
  const x = room ? clamp(body.x, room.x, room.x + room.width - body.width) : body.x;
  if (x === body.x) return;
  body.position.x = x;
  body.velocity.x = 0;
  body.updateCenter();
}

/** The nearest x at which its middle can be. */
export function keptInRoom({ world, blocks }: Game, { body }: Enemy, x: number): number {
  const room = padded(boxOf((world.finale ?? blocks).area), -BLOCK - body.halfWidth, 0);
  return clamp(x, room.x, room.x + room.width);
}

/** The floor of its room, at an x. */
export function floorAt({ home }: Enemy, x: number): Point {
  return { x, y: footOf(home).y };
}

/** Throws it up, to come down at an x. */
function leapTo(game: Game, enemy: Enemy, x: number, up: number): void {
  launch(enemy, { x: ((x - enemy.body.center.x) * GRAVITY) / (2 * up), y: -up });
  announceLunge(game, enemy);
}

function comeDown(game: Game, enemy: Enemy): boolean {
  stride(game, enemy, 0);
  if (!enemy.grounded) return true;
  enemy.body.velocity.x = 0;
  playEffect(game, 'thud', feetOf(enemy.body));
  return false;
}

export const quakeWave = defineShot({
  kind: 'quakeWave',
  speed: 7,
  ticks: seconds(1.1),
  size: 30,
  isHostile: true,
  isLow: true,
});
export const fallingRock = defineShot({
  kind: 'fallingRock',
  speed: 11,
  ticks: seconds(1),
  size: 34,
  isHostile: true,
});

/** px/s: of its two leaps, upward, and of its run. */
export const SPEEDS = { pounce: 900, quake: 760, rampage: 13 * BLOCK };
/** px: between the aims of a volley, the shells of a barrage and the rocks of a rockfall, and above the floor that those start. */
export const SPREAD = { volley: 1.6 * BLOCK, barrage: 4.5 * BLOCK, rockfall: 3.5 * BLOCK, drop: 7 * BLOCK };
export const NOVA_RADIUS = 3.4 * BLOCK;
/** px that a swipe reaches in front of it. */
const SWIPE_REACH = 3 * BLOCK;

const THREE = [-1, 0, 1];

export function marksOf(enemy: Enemy, aim: Point, pitch: number): Point[] {
  return THREE.map((step) => floorAt(enemy, aim.x + step * pitch));
}

export function aimsOf(aim: Point): Point[] {
  return range(3).map((step) => ({ x: aim.x, y: aim.y - step * SPREAD.volley }));
}

export function swipeOf({ body, facing }: Enemy): Box {
  return {
    x: facing > 0 ? body.right : body.x - SWIPE_REACH,
    y: body.y - BLOCK,
    width: SWIPE_REACH,
    height: body.height + BLOCK,
  };
}

export const GUARDIAN_MOVES: readonly GuardianMove[] = [
  {
    // Run from the mark.
    kind: 'pounce',
    giantFormOf: 'lunges',
    reachesUp: true,
    range: 7 * BLOCK,
    ticks: { windUp: TELL, strike: seconds(1.2), recover: RECOVERY },
    release: (game, enemy, aim) => leapTo(game, enemy, aim.x, SPEEDS.pounce),
    drive: comeDown,
  },
  {
    // Jump it.
    kind: 'rampage',
    giantFormOf: 'charges',
    isHeavy: true,
    range: 8 * BLOCK,
    ticks: { windUp: TELL, strike: seconds(0.8), recover: seconds(1.1) },
    release: announceLunge,
    drive(game, enemy) {
      stride(game, enemy, SPEEDS.rampage);
      return enemy.body.velocity.x !== 0;
    },
  },
  {
    // Strike a shot, dash through, or get behind it.
    kind: 'volley',
    giantFormOf: 'spits',
    range: 8 * BLOCK,
    ticks: AT_ONCE,
    release(game, { body, name }, aim) {
      for (const point of aimsOf(aim)) fire(game, spit, centreOf(body), point, 1, name);
    },
  },
  {
    // Stand between the marks.
    kind: 'barrage',
    giantFormOf: 'lobs',
    range: 8 * BLOCK,
    ticks: AT_ONCE,
    release(game, enemy, aim) {
      const from = { x: enemy.body.center.x, y: enemy.body.y };
      const flight = shell.fuse / TICKS_PER_SECOND;
      for (const to of marksOf(enemy, aim, SPREAD.barrage)) lobShell(game, from, to, flight);
      playEffect(game, 'lob', from);
    },
  },
  {
    // Be in the air when it lands.
    kind: 'quake',
    giantFormOf: 'slams',
    reachesUp: true,
    range: 7 * BLOCK,
    ticks: { windUp: TELL, strike: seconds(1.2), recover: RECOVERY },
    release: (game, enemy) => leapTo(game, enemy, enemy.body.center.x, SPEEDS.quake),
    drive(game, enemy) {
      if (comeDown(game, enemy)) return true;
      sendWaves(game, enemy, quakeWave);
      return false;
    },
  },
  {
    // Get out of the ring.
    kind: 'nova',
    giantFormOf: 'blowsUp',
    reachesUp: true,
    isHeavy: true,
    range: 2.5 * BLOCK,
    ticks: { ...AT_ONCE, windUp: seconds(1), recover: seconds(1) },
    release(game, enemy) {
      const middle = centreOf(enemy.body);
      game.events.push({ kind: 'blast', at: middle, radius: NOVA_RADIUS });
      if (distanceToBox(middle, game.state.player.body) <= NOVA_RADIUS) landBlow(game, enemy);
    },
  },
  {
    // Keep out from under the dust.
    kind: 'rockfall',
    reachesUp: true,
    range: 8 * BLOCK,
    ticks: AT_ONCE,
    release(game, enemy, aim) {
      for (const mark of marksOf(enemy, aim, SPREAD.rockfall))
        fire(game, fallingRock, { x: mark.x, y: mark.y - SPREAD.drop }, mark, 1, enemy.name);
      playEffect(game, 'thud', feetOf(enemy.body));
    },
  },
  {
    // Leave the place where the floor heaves.
    kind: 'tunnel',
    range: 8 * BLOCK,
    ticks: { ...AT_ONCE, recover: seconds(1.1) },
    release(game, enemy, aim) {
      const exit = floorAt(enemy, keptInRoom(game, enemy, aim.x));
      playEffect(game, 'dig', feetOf(enemy.body));
      placeMover(enemy, exit);
      launch(enemy, { x: 0, y: -520 });
      playEffect(game, 'thud', exit);
      if (overlaps(enemy.body, game.state.player.body)) landBlow(game, enemy);
    },
  },
  {
    // Step back, or be behind it.
    kind: 'swipe',
    range: 3 * BLOCK,
    ticks: AT_ONCE,
    release(game, enemy) {
      const reach = swipeOf(enemy);
      game.events.push({ kind: 'effect', effect: 'swipe', at: centreOf(reach), amount: enemy.facing });
      if (overlaps(reach, game.state.player.body)) landBlow(game, enemy);
    },
  },
];
