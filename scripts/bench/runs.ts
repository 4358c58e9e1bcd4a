// What whole runs hold and cost. Nothing here depends on the machine.
import { censusOf } from '../../src/cli/census';
import { CONTENT } from '../../src/content/content';
import { seconds } from '../../src/engine/core/units';
import { playJourney, seedsOf } from './journeys';
import { atLeast, limit, median, sum } from './measure';

export function benchRuns() {
  const [perfect, grounded] = ['perfect', 'grounded'].map((pilot) =>
    seedsOf('run', 100).map((seed) => playJourney(seed, pilot)),
  );
  reportVariety(perfect);
  reportPrices(perfect, grounded);
}

export function reportVariety(runs) {
  const all = censusOf(CONTENT);
  console.log(`  ${runs.length} seeds, ${runs[0].seed} on`);
  for (const sort of Object.keys(runs[0].met)) {
    const met = new Set(runs.flatMap((run) => run.met[sort]));
    const seen = all[sort].filter((kind) => met.has(kind)).length;
    atLeast(`of ${all[sort].length} ${sort}, met`, seen, sort === 'species' ? 80 : all[sort].length, sort);
  }
  for (const sort of ['species', 'boons', 'twists']) {
    const shares = runs.slice(1).map(({ met }, before) => {
      const fresh = met[sort].filter((kind) => !runs[before].met[sort].includes(kind));
      return (100 * fresh.length) / met[sort].length;
    });
    atLeast(`${sort} that were not in the run before, mean`, sum(shares) / shares.length, 50, '%');
  }
  atLeast('fewest choices in a run', Math.min(...runs.map(({ choices }) => choices)), 20, 'choices');
  const pars = runs.map(({ par }) => par / seconds(60));
  atLeast('shortest par', Math.min(...pars), 12, 'min');
  limit('longest par', Math.max(...pars), 18, 'min');
}

/** All that a pilot earns, against the prices of all that it was offered. */
export function reportPrices(perfect, grounded) {
  const sharesOf = (runs) => runs.map(({ embers, onSale }) => (100 * embers) / onSale);
  atLeast('grounded can afford, median', median(sharesOf(grounded)), 20, '%');
  limit('grounded can afford, median', median(sharesOf(grounded)), 30, '%');
  limit(
    `perfect can afford a median of ${median(sharesOf(perfect)).toFixed(0)}%, and at most`,
    Math.max(...sharesOf(perfect)),
    99,
    '%',
  );
}
