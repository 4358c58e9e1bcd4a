import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { WORLD_MODES } from '../../src/engine/rules';
import { generateWorld } from '../../src/generation/world/generate';
import { cpuTime, judge, median } from './measure';

const SEEDS = range(100).map((index) => `bench${index + 1}`);
const WARM_UPS = 5;
const WORST_TO_MEDIAN = 3;

/** How long a game's first world takes to generate. */
export function benchGeneration() {
  for (const mode of WORLD_MODES) {
    for (const index of range(WARM_UPS)) generateWorld(CONTENT, `warm${index}`, mode);
    const times = SEEDS.map((seed) => cpuTime(() => generateWorld(CONTENT, seed, mode)));
    const [usual, worst] = [median(times), Math.max(...times)];
    const figures = `median ${usual.toFixed(0)} ms, worst ${worst.toFixed(0)} ms (${SEEDS[times.indexOf(worst)]})`;
    judge(`${mode}, ${SEEDS.length} seeds, ${figures}`, worst / usual, WORST_TO_MEDIAN);
  }
}
