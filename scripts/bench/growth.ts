import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { WORLD_MODES } from '../../src/engine/rules';
import { generateWorld } from '../../src/generation/world/generate';
import { cpuTime, judge, sum } from './measure';

export const TILES = { usual: 6, large: 60 };

const ROUNDS = 4;
const FACTOR = TILES.large / TILES.usual;
const LARGE_TO_USUAL = 12;

/** How generation grows with a world. Each large one is timed beside ten of the usual size. */
export function benchGrowth() {
  for (const mode of WORLD_MODES) {
    const time = (seed, tiles) => cpuTime(() => generateWorld(CONTENT, seed, mode, { tiles }));
    time('warm', TILES.large);
    const rounds = range(ROUNDS).map((round) => ({
      usual: sum(range(FACTOR).map((index) => time(`growth${round}-${index}`, TILES.usual))) / FACTOR,
      large: time(`growth${round}`, TILES.large),
    }));
    const [usual, large] = ['usual', 'large'].map((size) => sum(rounds.map((it) => it[size])) / ROUNDS);
    const figures = `${TILES.usual} tiles ${usual.toFixed(0)} ms, ${TILES.large} tiles ${large.toFixed(0)} ms`;
    judge(`${mode}, ${figures}`, large / usual, LARGE_TO_USUAL);
  }
}
