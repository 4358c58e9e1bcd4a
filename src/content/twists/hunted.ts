import { BLOCK, seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { dropOn } from '../../engine/simulation/projectiles';
import { defineTwist } from '../../generation/world/recipes';
import { fireball } from '../bosses/serpent/shots';
import { playEffect } from '../powers';

/** The share of a world's par for which the serpent sleeps. Par leaves time for every room, so few would ever pass it. */
const GRACE = 1 / 4;

/** Ticks between its attacks, and the ticks ahead of a runner at which the second of its two fireballs is aimed. */
export const HUNT = { every: seconds(3), lead: seconds(0.9) };

export const hunted = defineTwist({
  kind: 'hunted',
  title: 'Hunted',
  text: 'The serpent wakes if you linger, and rains fire on you.',
  liking: 5,
  status(game) {
    const left = Math.ceil(ticksToWaking(game) / TICKS_PER_SECOND);
    return left > 0 ? `The serpent wakes in ${left} s` : 'The serpent is hunting you';
  },
  update: rainFire,
});

export function ticksToWaking({ state }: Game): number {
  return Math.round(state.par * GRACE) - state.clock;
}

/** It leaves a finale to its own dangers. */
function isHunting(game: Game): boolean {
  const { finale } = game.world;
  return !!finale && !game.state.finale.hasBegun && ticksToWaking(game) <= 0;
}

export function rainFire(game: Game): void {
  const { body, sheltered } = game.state.player;
  if (!isHunting(game) || sheltered || ticksToWaking(game) % HUNT.every !== 0) return;
  const { x, y } = body.center;
  const ahead = x + (body.velocity.x * HUNT.lead) / TICKS_PER_SECOND;
  playEffect(game, 'hunt', body.center);
  dropOn(game, fireball, { x, y });
  if (Math.abs(ahead - x) > 2 * BLOCK) dropOn(game, fireball, { x: ahead, y });
}
