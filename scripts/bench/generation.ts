import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { generateWorld } from '../../src/generation/world/generate';
import { ADVENTURE_WORLDS } from '../../tests/support/content';
import { cpuTime, judge, median } from './measure';

const SEEDS = range(100).map((index) => `bench${index + 1}`);
const WARM_UPS = 5;
const WORST_TO_MEDIAN = 3;

/** How long a world takes to generate. The seeds take turns at the Adventure's three. */
export function benchGeneration() {
  for (const mode of ['classic', 'adventure']) {
    for (const index of range(WARM_UPS)) generateWorld(CONTENT, `warm${index}`, mode);
    const times = SEEDS.map((seed, index) => {
      const stage = mode === 'adventure' ? index % ADVENTURE_WORLDS : 0;
      return cpuTime(() => generateWorld(CONTENT, seed, mode, { stage }));
    });
    const [usual, worst] = [median(times), Math.max(...times)];
    const figures = `median ${usual.toFixed(0)} ms, worst ${worst.toFixed(0)} ms (${SEEDS[times.indexOf(worst)]})`;
    judge(`${mode}, ${SEEDS.length} seeds, ${figures}`, worst / usual, WORST_TO_MEDIAN);
  }
}
