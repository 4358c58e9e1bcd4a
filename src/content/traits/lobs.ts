import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineExplosive } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import { GRAVITY } from '../../engine/physics/movement';
import { lob } from '../../engine/simulation/explosives';
import { defineAttack } from './trait';

/** In seconds. */
const FLIGHT = 0.65;

export const shell = defineExplosive({
  kind: 'shell',
  size: 18,
  fuse: seconds(FLIGHT + 0.15),
  radius: 1.5 * BLOCK,
  strength: 1,
  harm: 1,
  isTouchy: true,
});

/** A shell that comes down where the player is as it is thrown. */
export const lobs = defineAttack({
  kind: 'lobs',
  cost: 1,
  ticks: { windUp: seconds(0.4), strike: 0, recover: seconds(1.1) },
  range: 6 * BLOCK,
  perch: { x: 3.5 * BLOCK, y: 2.5 * BLOCK },
  answer: 'Keep moving: it lobs at where you stand',
  release(game, { body }) {
    const from = centreOf(body);
    const to = feetOf(game.state.player.body);
    const velocity = { x: (to.x - from.x) / FLIGHT, y: (to.y - from.y) / FLIGHT - (GRAVITY * FLIGHT) / 2 };
    lob(game, shell, from, velocity, true);
    game.events.push({ kind: 'effect', effect: 'lob', at: from });
  },
});
