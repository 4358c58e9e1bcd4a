import type { Bout } from '../../games/arena/rules/match';
import { hashOf, lengthOf, type Contender } from '../../games/arena/rules/arenaState';

/** What the Arena adds to `randio.state()`. Angles are in radians clockwise from the right, from −π to π. */
export function reportOf({ arena, player, result }: Bout): object {
  return {
    tick: result?.tick ?? arena.tick,
    hash: result?.hash ?? hashOf(arena),
    outcome: result?.outcome ?? null,
    snake: describe(player),
    bots: arena.contenders.filter((who) => who !== player).map(describe),
  };
}

function describe(who: Contender): object {
  const { name, snake, radius, isBoosting, kills } = who;
  const angle = Math.atan2(snake.heading.y, snake.heading.x);
  return {
    name,
    ...snake.head,
    angle,
    length: lengthOf(who),
    width: radius * 2,
    boosting: isBoosting,
    kills,
  };
}
