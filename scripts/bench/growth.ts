import { CONTENT } from '../../src/content/content';
import { NO_INPUT } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { awake } from '../../src/engine/simulation/streaming';
import { tick } from '../../src/engine/simulation/tick';
import { lengthOf } from '../../src/games/arena/rules/arenaState';
import { tick as arenaTick } from '../../src/games/arena/rules/arenaTick';
import { openArena } from '../../src/games/arena/rules/match';
import { generateWorld } from '../../src/generation/world/generate';
import { cpuTime, judge, median, sum } from './measure';

/** Classic's. An Adventure's world has twice as many. */
export const TILES = { usual: 6, large: 60 };
const MODES = ['classic', 'adventure'];
const ROUNDS = 6;
const FACTOR = TILES.large / TILES.usual;
const LARGE_TO_USUAL = 12;

export function benchGrowth() {
  benchGenerating();
  benchIdleTick();
  benchArenaTick();
}

/** How generation grows with a world. Each large one is timed beside the same seed at the usual size, and so in the same biome. */
function benchGenerating() {
  for (const mode of MODES) {
    const [few, many] = [TILES.usual, TILES.large].map((tiles) => tiles * (mode === 'classic' ? 1 : 2));
    const time = (seed, tiles) => cpuTime(() => generateWorld(CONTENT, seed, mode, { tiles }));
    time('warm', many);
    const rounds = range(ROUNDS).map((round) => ({
      usual: sum(range(FACTOR).map(() => time(`growth${round}`, few))) / FACTOR,
      large: time(`growth${round}`, many),
    }));
    const [usual, large] = ['usual', 'large'].map((size) => sum(rounds.map((it) => it[size])) / ROUNDS);
    const figures = `${few} tiles ${usual.toFixed(0)} ms, ${many} tiles ${large.toFixed(0)} ms`;
    judge(`${mode}, ${figures}`, large / usual, LARGE_TO_USUAL);
  }
}

/** The median µs of a tick of each game. They take turns, so that a busy moment weighs on all alike. */
function tickCosts(games: (() => unknown)[], turns: number, ticks: number) {
  const rounds = range(turns).map(() => games.map((step) => cpuTime(() => range(ticks).forEach(step))));
  return games.map((_, index) => (median(rounds.map((round) => round[index])) * 1000) / ticks);
}

const IDLE = { tiles: [8, 80], seeds: 3, turns: 15, ticks: 1000, most: 1.5 };

/** A tick with no key down, at the start of small worlds and large ones. It should follow only what is loaded. */
function benchIdleTick() {
  for (const mode of MODES) {
    const sets = IDLE.tiles.map((tiles) =>
      range(IDLE.seeds).map((index) =>
        createGame(CONTENT, generateWorld(CONTENT, `idle${index}`, mode, { tiles }), mode),
      ),
    );
    const steps = sets.map((games) => () => games.forEach((game) => tick(game, NO_INPUT)));
    const [small, large] = tickCosts(steps, IDLE.turns, IDLE.ticks).map((cost) => cost / IDLE.seeds);
    const [few, many] = sets.map((games) =>
      sum(games, ({ state }) => awake(state, [...state.enemies, ...state.villagers, ...state.items]).length),
    );
    const figures = `${IDLE.tiles[0]} tiles ${small.toFixed(1)} µs, ${IDLE.tiles[1]} tiles ${large.toFixed(1)} µs`;
    judge(`An idle tick, ${mode}, ${figures}, with ${few} and ${many} awake`, large / small, IDLE.most);
  }
}

const ARENA = { seed: 'growth', minutes: 16, turns: 15, ticks: seconds(4) };

/** The bots' game in its first minute and in a late one. A tick should grow no faster than the snakes. */
function benchArenaTick() {
  const [young, old] = range(2).map(() => openArena(ARENA.seed).arena);
  while (old.tick < seconds(60 * (ARENA.minutes - 1))) arenaTick(old);
  const segments = () => [young, old].map(({ contenders }) => sum(contenders, lengthOf));
  const before = segments();
  const steps = [young, old].map((arena) => () => arenaTick(arena));
  const [early, late] = tickCosts(steps, ARENA.turns, ARENA.ticks);
  const [few, many] = segments().map((after, index) => Math.round((before[index] + after) / 2));
  const figures = `minute 1 ${early.toFixed(0)} µs for ${few} segments, minute ${ARENA.minutes} ${late.toFixed(0)} µs for ${many}`;
  judge(`An Arena tick, ${figures}`, late / early, Number((many / few).toFixed(2)));
}
