import { cellAt, clamp, SIDES } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineShot, type Game, type ShotType } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import { coast, launch } from '../../engine/physics/movement';
import { fire } from '../../engine/simulation/projectiles';
import type { Enemy } from '../../engine/state';
import { announceLunge, defineAttack } from './trait';

/** px/s. It comes down about where the player was. */
const LEAP = { up: 680, across: 220, seconds: 0.55 };

export const tremor = defineShot({
  kind: 'tremor',
  speed: 6,
  ticks: seconds(0.6),
  size: 26,
  isHostile: true,
  isLow: true,
});

/** It leaps or drops, and its landing sends a wave out each way along the floor. */
export const slams = defineAttack({
  kind: 'slams',
  title: 'Slams',
  text: 'It is lime, with fists. It sends a wave along the floor, and the blow is a heavy one.',
  cost: 2,
  health: 1,
  isHeavy: true,
  ticks: { windUp: seconds(0.5), strike: seconds(1.2), recover: seconds(1) },
  range: 3.5 * BLOCK,
  perch: { x: BLOCK, y: 3 * BLOCK },
  answer: 'Be in the air when it lands',
  release(game, enemy, aim) {
    const { body } = enemy;
    const isOnFloor = game.blocks.isFloor(cellAt(body.center.x), cellAt(body.bottom));
    const across = clamp((aim.x - body.center.x) / LEAP.seconds, -LEAP.across, LEAP.across);
    launch(enemy, { x: across, y: isOnFloor ? -LEAP.up : 0 });
    announceLunge(game, enemy);
  },
  drive(game, enemy) {
    const { body } = enemy;
    coast(body, game.blocks, 0);
    if (!body.blocked.down) return true;
    body.velocity.x = 0;
    sendWaves(game, enemy, tremor);
    return false;
  },
});

/** One each way along the floor. */
export function sendWaves(game: Game, { body, name }: Enemy, wave: ShotType): void {
  const { x, y } = feetOf(body);
  for (const side of SIDES) fire(game, wave, { x, y: y - wave.size / 2 }, side, 1, name);
}
