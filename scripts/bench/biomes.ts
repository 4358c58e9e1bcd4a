// What each biome asks of the hands, how long its finales last, and where wounds come from. Nothing here depends on the machine.
import { CONTENT } from '../../src/content/content';
import { seconds, TICKS_PER_SECOND } from '../../src/engine/core/units';
import { DEEDS, PASTIMES, playJourney, seedsOf } from './journeys';
import { atLeast, limit, median, sum } from './measure';

export function benchBiomes() {
  const { RANDIO_PILOT = 'grounded' } = process.env;
  reportBiomes(
    seedsOf('biome', 30).map((seed) => playJourney(seed, RANDIO_PILOT)),
    RANDIO_PILOT,
  );
}

export function reportBiomes(runs, pilot: string) {
  const worlds = runs.flatMap((run) => run.worlds);
  const perMinute = (some, field) =>
    (seconds(60) * sum(some, (it) => it[field])) / sum(some, (it) => it.ticks);
  const secondsOf = (some, field) => perMinute(some, field) / TICKS_PER_SECOND;
  const inBiome = (biome) => worlds.filter((it) => it.biome === biome);

  console.log(
    `  ${runs.length} seeds, ${runs[0].seed} on; the ${pilot} pilot won ${sum(runs, ({ outcome }) => Number(outcome === 'won'))}. In a minute, in blocks, seconds and times:`,
  );
  const row = (cells) => console.log(`  ${cells.map((cell) => String(cell).padStart(10)).join('')}`);
  row(['', 'worlds', ...DEEDS, ...PASTIMES]);
  for (const biome of CONTENT.biomes.kinds) {
    const some = inBiome(biome);
    const figures = [...DEEDS, ...PASTIMES].map((field) =>
      (field === 'air' || PASTIMES.includes(field) ? secondsOf : perMinute)(some, field),
    );
    row([biome, some.length, ...figures.map((figure) => figure.toFixed(1))]);
  }

  const finales = (kind) =>
    worlds.filter((it) => it.finale === kind).map((it) => it.finaleTicks / TICKS_PER_SECOND);
  for (const [kind, least, most] of [
    ['guardian', 30, 60],
    ['chase', 20, 30],
  ]) {
    const times = finales(kind);
    const within = times.filter((time) => time >= least && time <= most).length;
    const spread = [Math.min(...times), median(times), Math.max(...times)].map((time) => time.toFixed(0));
    console.log(
      `  ${kind}: ${within} of ${times.length} last ${least}–${most} s; shortest, median and longest ${spread.join(', ')} s`,
    );
  }

  if (pilot === 'grounded') {
    atLeast('risk in a minute', secondsOf(worlds, 'risk'), 15, 's');
    limit('safe running in a minute', secondsOf(worlds, 'safe'), 22, 's');
    limit('stopped in a minute', secondsOf(worlds, 'stopped'), 5, 's');
    atLeast(
      'risk in the safest biome',
      Math.min(...CONTENT.biomes.kinds.map((biome) => secondsOf(inBiome(biome), 'risk'))),
      10,
      's',
    );
  }
  const unseen = runs.flatMap((run) => run.unseen);
  for (const wound of unseen) console.log(`    ${wound}`);
  limit(
    `of ${sum(runs, (run) => run.wounds)} wounds, those from outside the view`,
    unseen.length,
    0,
    'wounds',
  );
}
