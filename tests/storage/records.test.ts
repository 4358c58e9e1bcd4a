import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { podiumOf, streaksOf, withResults } from '../../src/platform/storage/records';
import { planImport } from '../../src/platform/storage/transfer';
import { sheetsOf } from '../../src/ui/recordSheets';
import { dailiesOn, dateOf, runWith, withRun } from '../support/records';

const { fresh } = SAVE_FORMAT;
const saveOf = (runs, options?) => runs.reduce((save, run) => withRun(save, run, options), fresh);

/** By their titles, each with its rows as lines. */
function sheets(save, today = dateOf(0)) {
  return Object.fromEntries(
    sheetsOf(SAVE_FORMAT, save, today).map(({ title, caption, rows }) => [
      title,
      { caption, rows: rows.map((row) => row.join(' | ')) },
    ]),
  );
}

test('the best time, medal and score are each shown as the one run that they come from', () => {
  const save = saveOf([
    { seed: 'long', ticks: seconds(900), medal: 'gold', hero: 'miser', handicap: 2, score: 10 },
    { seed: 'short', ticks: seconds(600), medal: 'silver', score: 20 },
    { seed: 'middling', ticks: seconds(700), medal: null, score: 5 },
    { seed: 'rich', ticks: seconds(60), medal: null, outcome: 'lost', stage: 1, hero: 'sapper', score: 30 },
  ]);
  expect(sheets(save)['Best runs'].rows).toEqual([
    'Adventure time | Lamplighter | Won | 10:00 | silver | 20 | - | short',
    'Adventure medal | Miser | Won | 15:00 | gold | 10 | 2 | long',
    'Adventure score | Sapper | World 2 | 1:00 | - | 30 | - | rich',
    'Adventure second | Lamplighter | Won | 10:00 | silver | 20 | - | short',
    'Adventure third | Miser | Won | 15:00 | gold | 10 | 2 | long',
  ]);
  expect(save.bests.map(({ seed }) => seed)).not.toContain('middling');
});

test('whatever is played and imported, the records are whole runs, few, and the best', () => {
  const run = fc
    .record({
      outcome: fc.constantFrom('won', 'lost', 'quit'),
      ticks: fc.nat(20),
      score: fc.integer({ min: 1, max: 20 }),
      handicap: fc.nat(2),
      medal: fc.constantFrom(null, 'bronze', 'gold'),
    })
    .map((it) => runWith({ ...it, medal: it.outcome === 'won' ? it.medal : null }));
  const runs = fc.array(run, { minLength: 1 });
  const property = fc.property(runs, runs, (here, there) => {
    const all = [...here, ...there];
    const { save } = planImport(SAVE_FORMAT, saveOf(here), saveOf(there));
    const { fastest, scores } = podiumOf(save.bests, all[0]);
    expect(all).toEqual(expect.arrayContaining(save.bests));
    expect(save.bests.length).toBeLessThanOrEqual(5);
    expect([fastest?.ticks ?? Infinity, scores[0].score]).toEqual([
      Math.min(...all.filter(({ outcome }) => outcome === 'won').map(({ ticks }) => ticks)),
      Math.max(...all.map(({ score }) => score)),
    ]);
    expect(planImport(SAVE_FORMAT, save, save).save).toEqual(save);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('Endless keeps its own scores, and names a world where the Adventure has its lair', () => {
  const lost = { outcome: 'lost', medal: null, stage: 3, ticks: seconds(60) };
  expect(sheets(saveOf([lost, { ...lost, mode: 'endless', score: 7 }]))['Best runs'].rows).toEqual([
    'Adventure score | Lamplighter | The lair | 1:00 | - | 5000 | - | red fox',
    'Endless score | Lamplighter | World 4 | 1:00 | - | 7 | - | red fox',
  ]);
});

test("an earlier generator's runs are kept apart, and neither beat new ones nor are beaten", () => {
  const old = { generator: 1, hero: null, score: null, seed: 'old' };
  for (const ticks of [1, 100_000]) {
    const shown = sheets(saveOf([{ ...old, ticks }, { seed: 'new' }]));
    const seedsOn = (title) => new Set(shown[title].rows.map((row) => row.split(' | ').at(-1)));
    expect([seedsOn('Best runs'), seedsOn('Earlier version')]).toEqual([new Set(['new']), new Set(['old'])]);
    expect(shown['Earlier version'].caption).toContain('earlier version');
  }
});

test('every Daily is listed, the latest first', () => {
  const { rows } = sheets({ ...fresh, dailies: dailiesOn(range(400)) }).Dailies;
  expect(rows.map((row) => row.slice(0, 10))).toEqual(range(400).map(dateOf).reverse());
  expect(rows.at(-1)).toBe('2027-01-01 | Lamplighter | Won | 12:30 | silver | 5000');
});

test('a day keeps one run: a win before any score, and then the highest score', () => {
  const day = (outcome, score) => ({ seed: dateOf(0), outcome, score, medal: null, stage: 0 });
  const kept = (...runs) => sheets(saveOf(runs, { isDaily: true })).Dailies.rows;
  expect(kept(day('lost', 9), day('quit', 4))).toEqual([expect.stringMatching(/World 1.* 9$/)]);
  expect(kept(day('lost', 9), day('won', 2), day('lost', 99))).toEqual([expect.stringMatching(/Won.* 2$/)]);
});

test.each([
  [[], 5, 0, 0],
  [[3, 4, 5], 5, 3, 3],
  [[3, 4], 5, 2, 2],
  [[3, 4], 6, 0, 2],
  [[31, 30, 0, 1, 2, 29, 28], 31, 4, 4],
  [[0, 1, 2, 5], 5, 1, 3],
])('Dailies on days %j make, on day %i, a streak of %i, and at best %i', (days, today, current, longest) => {
  expect(streaksOf({ ...fresh, dailies: dailiesOn(days) }, dateOf(today))).toEqual({ current, longest });
});

test('a streak counts assisted days and those of an earlier generator, each once', () => {
  const dailies = [...dailiesOn([0, 1], { generator: 1 }), ...dailiesOn([1])];
  const save = { ...fresh, dailies, assisted: { ...fresh.assisted, dailies: dailiesOn([1, 2]) } };
  expect(sheets(save, dateOf(2)).Dailies.caption).toBe('Streak: 3 days. Longest: 3 days.');
});

test("2048's best scores and the Arena's are shown", () => {
  const save = {
    ...fresh,
    puzzle: { ...fresh.puzzle, best: { 4: 328, 6: 9000 } },
    arena: { bestLength: 14 },
  };
  expect(sheets(save)['Other games'].rows).toEqual([
    '2048 score, 4×4 | 328',
    '2048 score, 6×6 | 9000',
    'Arena length | 14',
  ]);
});

test.each([
  ['Best runs', false],
  ['Dailies', true],
])('in %s, a better run with an assist leaves the one without', (title, isDaily) => {
  const honest = withRun(fresh, { seed: dateOf(0), ticks: seconds(15), score: 1 }, { isDaily });
  const both = withRun(honest, { seed: dateOf(0), ticks: seconds(5) }, { isDaily, isAssisted: true });
  const shown = sheets(both);
  expect([shown[title].rows[0], shown.Assisted.rows[0]]).toEqual([
    expect.stringContaining('0:15'),
    expect.stringContaining('0:05'),
  ]);
});

test('an import keeps the best of both, with assists and without', () => {
  const withLength = (save, bestLength, isAssisted) => ({
    ...save,
    ...withResults(save, { arena: { bestLength } }, isAssisted),
  });
  const own = withLength(withLength(fresh, 10, false), 80, true);
  const file = withLength(withLength(fresh, 30, false), 40, true);
  expect(planImport(SAVE_FORMAT, own, file).save).toMatchObject({
    arena: { bestLength: 30 },
    assisted: { arena: { bestLength: 80 } },
  });
});
