import { distance, sideOf } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { seconds } from '../../engine/core/units';
import { ahead, cross, dot, offset, rightOf } from '../../games/arena/rules/heading';
import type { Arena, Contender, Will } from '../../games/arena/rules/arenaState';

/** px */
const SIGHT = 480;

/** A shorter bot has no body to cut anyone off with. */
const SHORTEST_HUNTER = 22;

/** Ticks for which a newcomer is left in peace. */
const TRUCE = seconds(8);

/** px between the two flanks while a hunter overtakes, and px of lead at which it swerves across. */
const OVERTAKING = { berth: 28, lead: 25 };

export function choosePrey({ contenders }: Arena, bot: Contender): Contender | undefined {
  if (bot.mass < SHORTEST_HUNTER) return undefined;
  const gapTo = (other: Contender): number => distance(bot.snake.head, other.snake.head);
  return minBy(
    contenders.filter((other) => other !== bot && other.age > TRUCE && gapTo(other) < SIGHT),
    gapTo,
  );
}

/** Races up beside the prey, and once past its head, swerves across its path. */
export function cutOff(bot: Contender, prey: Contender): Will {
  const { head, heading } = prey.snake;
  const fromPrey = offset(head, bot.snake.head);
  const lead = dot(heading, fromPrey);
  const side = sideOf(cross(heading, fromPrey));
  const flanks = bot.radius + prey.radius;
  const isPast = lead > flanks / 2 + OVERTAKING.lead;
  const forward = isPast ? Math.max(lead * 0.8, flanks + OVERTAKING.lead * 2) : lead + 180;
  const sideways = isPast ? -flanks : flanks + OVERTAKING.berth;
  const goal = ahead(ahead(head, heading, forward), rightOf(heading), side * sideways);
  const isClose = distance(head, bot.snake.head) < SIGHT * 0.7;
  return { direction: offset(bot.snake.head, goal), boost: isClose && bot.mass > SHORTEST_HUNTER * 0.8 };
}
