import { distance, type Point } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { ahead, dot, offset, rightOf, unit } from '../../games/arena/rules/heading';
import type { Snake } from '../../games/arena/rules/snake';
import { MIDDLE, type Arena, type Contender, type Will } from '../../games/arena/rules/arenaState';
import { SPEED, TURN_RATE } from '../../games/arena/rules/arenaTuning';

/** px */
const SIGHT = 380;
const TURNING_RADIUS = SPEED.cruise / TURN_RATE;

/** px that a pellet right behind costs over one as far ahead. */
const ABOUT_TURN = 260;

/** Segments from which a pellet is worth a race, and the length from which a bot can afford one. */
const FEAST = { worth: 1.5, length: 16 };

/** Makes for the pellet that gives the most for the way to it. */
export function forage({ larder }: Arena, { snake, mass }: Contender): Will {
  const { head, heading } = snake;
  const meal = minBy(larder.near(head, SIGHT), (pellet) => {
    if (isInsideTurn(snake, pellet)) return Infinity;
    const detour = ((1 - dot(heading, unit(offset(head, pellet)))) / 2) * ABOUT_TURN;
    return (distance(head, pellet) + detour) / pellet.worth;
  });
  if (!meal) return { direction: offset(head, MIDDLE), boost: false };
  const direction = offset(head, meal);
  const isRace = meal.worth >= FEAST.worth && mass >= FEAST.length;
  return { direction, boost: isRace && dot(heading, unit(direction)) > 0.8 };
}

/** A snake that chased such a pellet would circle it for ever. */
function isInsideTurn({ head, heading }: Snake, pellet: Point): boolean {
  const right = rightOf(heading);
  const hub = ahead(head, right, Math.sign(dot(right, offset(head, pellet))) * TURNING_RADIUS);
  return distance(hub, pellet) < TURNING_RADIUS * 0.6;
}
