// Finds key presses that bring something about in the Arena, by playing its rules outside the browser.
import { distance } from '../../src/engine/core/geometry';
import { minBy } from '../../src/engine/core/lists';
import { offset, unit } from '../../src/engine/core/vectors';
import { hashOf } from '../../src/games/arena/rules/arenaState';
import { cutOff, dodge, forage } from '../../src/games/arena/rules/bots';
import { Match, openArena } from '../../src/games/arena/rules/match';

const TICKS_A_STEP = 10;
const MOST_STEPS = 60;
const MOST_SEEDS = 300;

function nearestBot({ arena, player }) {
  const bots = arena.contenders.filter((who) => who !== player);
  return minBy(bots, ({ snake }) => distance(snake.head, player.snake.head));
}

export const tactics = {
  forage: ({ arena, player }) => dodge(arena, player, forage(arena, player)),
  hunt: (match) => ({ ...cutOff(match.player, nearestBot(match)), boost: true }),
  ram: (match) => ({
    direction: offset(match.player.snake.head, nearestBot(match).snake.head),
    boost: false,
  }),
};

/**
 * The first seed on which a tactic reaches a goal in ten seconds, with its steps and the hash after them.
 * `from` skips those that are known to miss.
 */
export function plan(tactic, isReached, from = 1) {
  for (let number = from; number < from + MOST_SEEDS; number++) {
    const seed = `arena ${number}`;
    const match = new Match(openArena(seed));
    const steps = [];
    while (steps.length < MOST_STEPS && !match.result) {
      steps.push(playStep(match, tactic));
      if (isReached(match)) return { seed, steps: joined(steps), match, hash: hashOf(match.arena) };
    }
  }
  throw new Error(`The tactic reached its goal on none of ${MOST_SEEDS} seeds`);
}

/** Plays a match a little further, in the nearest direction that keys can give, and gives that step. */
export function playStep(match, tactic) {
  const { direction, boost } = tactic(match);
  const [x, y] = Object.values(unit(direction)).map((part) => (Math.abs(part) > 0.38 ? Math.sign(part) : 0));
  const keys = [{ 1: 'KeyD', '-1': 'KeyA' }[x], { 1: 'KeyS', '-1': 'KeyW' }[y], boost && 'Space'];
  for (let tick = 0; tick < TICKS_A_STEP && !match.result; tick++) match.tick({ direction: { x, y }, boost });
  return { keys: keys.filter(Boolean), ticks: TICKS_A_STEP };
}

export function joined(steps) {
  const result = [];
  for (const step of steps) {
    if (String(result.at(-1)?.keys) === String(step.keys)) result.at(-1).ticks += step.ticks;
    else result.push(step);
  }
  return result;
}
