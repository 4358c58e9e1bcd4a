// Finds key presses that bring something about in the Arena, by playing its rules outside the browser.
import { openArena } from '../../src/arena/arena';
import { dodge } from '../../src/arena/bots/dodge';
import { forage } from '../../src/arena/bots/forage';
import { cutOff } from '../../src/arena/bots/hunt';
import { Bout } from '../../src/arena/bout';
import { hashOf } from '../../src/arena/state';
import { distance } from '../../src/core/geometry';
import { minBy } from '../../src/core/lists';
import { offset, unit } from '../../src/snake/heading';

const TICKS_A_STEP = 10;
const MOST_STEPS = 60;
const MOST_SEEDS = 300;

function nearestBot({ arena, player }) {
  const bots = arena.contenders.filter((who) => who !== player);
  return minBy(bots, ({ snake }) => distance(snake.head, player.snake.head));
}

export const tactics = {
  forage: ({ arena, player }) => dodge(arena, player, forage(arena, player)),
  hunt: (bout) => ({ ...cutOff(bout.player, nearestBot(bout)), boost: true }),
  ram: (bout) => ({ direction: offset(bout.player.snake.head, nearestBot(bout).snake.head), boost: false }),
};

/**
 * The first seed on which a tactic reaches a goal in ten seconds, with its steps and the hash after them.
 * `from` skips those that are known to miss.
 */
export function plan(tactic, isReached, from = 1) {
  for (let number = from; number < from + MOST_SEEDS; number++) {
    const seed = `arena ${number}`;
    const bout = new Bout(openArena(seed));
    const steps = [];
    while (steps.length < MOST_STEPS && !bout.result) {
      steps.push(playStep(bout, tactic));
      if (isReached(bout)) return { seed, steps: joined(steps), bout, hash: hashOf(bout.arena) };
    }
  }
  throw new Error(`The tactic reached its goal on none of ${MOST_SEEDS} seeds`);
}

/** Plays a bout a little further, in the nearest direction that keys can give, and gives that step. */
export function playStep(bout, tactic) {
  const { direction, boost } = tactic(bout);
  const [x, y] = Object.values(unit(direction)).map((part) => (Math.abs(part) > 0.38 ? Math.sign(part) : 0));
  const keys = [{ 1: 'KeyD', '-1': 'KeyA' }[x], { 1: 'KeyS', '-1': 'KeyW' }[y], boost && 'Space'];
  for (let tick = 0; tick < TICKS_A_STEP && !bout.result; tick++) bout.tick({ direction: { x, y }, boost });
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
