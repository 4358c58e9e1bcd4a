import { centreOf, distance, lerp, type Point } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineExplosive, type Game } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import { GRAVITY } from '../../engine/physics/movement';
import { lob } from '../../engine/simulation/explosives';
import { playEffect } from '../powers';
import { defineAttack } from './trait';

/** Seconds in the air, to its own feet and to the end of its range. */
const FLIGHT = { near: 0.35, far: 0.65 };
const RANGE = 6 * BLOCK;

export const shell = defineExplosive({
  kind: 'shell',
  size: 18,
  // It outlasts the longest flight.
  fuse: seconds(FLIGHT.far + 0.05),
  radius: 1.5 * BLOCK,
  strength: 1,
  harm: 1,
  isTouchy: true,
});

/** A shell that comes down where the player is as it is thrown. */
export const lobs = defineAttack({
  kind: 'lobs',
  title: 'Lobs',
  text: 'It is green, with a mortar. A ring at your feet shows where the shell will fall.',
  cost: 1,
  ticks: { windUp: seconds(0.4), strike: 0, recover: seconds(1.1) },
  range: RANGE,
  perch: { x: 3.5 * BLOCK, y: 2.5 * BLOCK },
  answer: 'Keep moving: it lobs at where you stand',
  release(game, { body }) {
    const from = centreOf(body);
    const to = feetOf(game.state.player.body);
    const flight = lerp(FLIGHT.near, FLIGHT.far, Math.min(1, distance(from, to) / RANGE));
    lobShell(game, from, to, flight);
    playEffect(game, 'lob', from);
  },
});

/** `flight` is in seconds. */
export function lobShell(game: Game, from: Point, to: Point, flight: number): void {
  const velocity = { x: (to.x - from.x) / flight, y: (to.y - from.y) / flight - (GRAVITY * flight) / 2 };
  lob(game, shell, from, velocity, true);
}
