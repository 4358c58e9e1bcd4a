import { distance, overlaps, sideOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { defineBoon, type Game } from '../../engine/definitions';
import { stepBody } from '../../engine/physics/arcade';
import { pickUp } from '../../engine/simulation/items';
import { statOf } from '../../engine/simulation/stats';
import { hitOnce } from '../../engine/simulation/targets';
import type { Item, Steering } from '../../engine/state';

/** px/s */
const SPEED = 780;
const OUTWARD_TICKS = seconds(0.42);
/** One that a wall keeps from the player's hand falls where it is. */
const LONGEST_FLIGHT = seconds(1.5);
const DAMAGE_BONUS = 2;

export const boomerang = defineBoon({
  kind: 'boomerang',
  title: 'Boomerang',
  text: 'An item thrown with {use} on the run hurts all in its path, and comes back.',
  family: 'steel',
  isRetired: true,
  steerThrow: flyOutAndBack,
});

function flyOutAndBack(game: Game, item: Item, flight: Steering): void {
  const { player } = game.state;
  const { body } = item;
  const isReturning = ++flight.ticks > OUTWARD_TICKS || body.velocity.x === 0;
  if (isReturning) {
    const gap = Math.max(1, distance(body.center, player.body.center));
    body.velocity
      .copy(player.body.center)
      .subtract(body.center)
      .scale(SPEED / gap);
    flight.ticks = Math.max(flight.ticks, OUTWARD_TICKS);
  } else {
    body.velocity.set(sideOf(body.velocity.x) * SPEED, 0);
  }
  body.gravity.y = 0;
  body.maxVelocity.y = SPEED;
  stepBody(body, game.blocks, true);

  hitOnce(game, body, flight.struck, {
    strength: statOf(game, 'strength') + DAMAGE_BONUS,
    side: sideOf(body.velocity.x),
  });
  if (isReturning && !player.held && !player.dead && overlaps(body, player.body)) pickUp(game, item);
  else if (flight.ticks > LONGEST_FLIGHT) item.steering = null;
}
