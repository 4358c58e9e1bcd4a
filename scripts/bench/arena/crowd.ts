import { distance } from '../../../src/engine/core/geometry';
import { range } from '../../../src/engine/core/lists';
import { MIDDLE } from '../../../src/games/arena/rules/arenaState';
import { SPACING, SPEED, TURN_LIMIT, widthOf } from '../../../src/games/arena/rules/arenaTuning';
import { dodge, forage } from '../../../src/games/arena/rules/bots';
import { Match, emptyArena } from '../../../src/games/arena/rules/match';
import { createSnake, slither, travelledBy } from '../../../src/games/arena/rules/snake';
import { admit } from '../../../src/games/arena/rules/snakeSpawning';

export const SNAKES = 30;

/** px from the middle to the first lane, and from each to the next. */
const LANES = { first: 330, gap: 76 };
const PLAYER_LANE = 12;
const THINKS_EVERY = 10;
const BOOSTS_ONE_IN = 6;

/** Along a circle round the middle, and back onto it. */
function alongLane(head, lane) {
  const stray = (lane - distance(head, MIDDLE)) / 60;
  return { x: -head.y + head.x * stray, y: head.x + head.y * stray };
}

/**
 * Snakes of one length that circle flank to flank, each in its own lane, so that none dies and the crowd
 * stays whole. Each also thinks as a bot does, for the cost of it.
 */
export function crowd(length) {
  const arena = emptyArena('crowd');
  const lanes = range(SNAKES).map((index) => LANES.first + index * LANES.gap);
  const snakes = lanes.map((lane) => {
    const snake = createSnake({ x: lane, y: 0 }, { x: 0, y: 1 }, length, widthOf(length) * SPACING);
    while (travelledBy(snake) < length * snake.spacing)
      slither(snake, alongLane(snake.head, lane), TURN_LIMIT, SPEED.cruise);
    return admit(arena, snake, null);
  });
  const match = new Match({ arena, player: snakes[PLAYER_LANE] });
  const tick = () => {
    snakes.forEach((who, index) => {
      if ((arena.tick + index) % THINKS_EVERY === 0) dodge(arena, who, forage(arena, who));
      who.mass = length + 0.5;
      who.will = { direction: alongLane(who.snake.head, lanes[index]), boost: index % BOOSTS_ONE_IN === 1 };
    });
    const events = match.tick(match.player.will);
    if (arena.contenders.length < SNAKES) throw new Error('A snake of the crowd has died');
    return events;
  };
  return { match, tick };
}
