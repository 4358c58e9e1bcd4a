import { CONTENT } from '../../src/content/content';
import { BASES, duel } from '../../tests/support/duels';
import { atLeast, limit, sum } from './measure';

/** The most of the species that each habit may beat unhurt. */
const HABITS = { holding: 1 / 3, dashing: 1 / 2, bouncing: 3 / 4 };
/** Blocks between the two as a duel begins. Each species is fought from each. */
const GAPS = [6, 7, 9];

/** Fights every species with every habit and every weapon base. Nothing here depends on the machine. */
export function benchDuels() {
  const { kinds } = CONTENT.species;
  const ticksOf = (fighter, base) => kinds.map((kind) => GAPS.map((gap) => duel(kind, fighter, base, gap)));
  const percentWon = (duels) => (100 * duels.flat().filter(Number.isFinite).length) / duels.flat().length;
  console.log(`  ${kinds.length} species, each fought ${GAPS.length} times with each base`);

  for (const [habit, most] of Object.entries(HABITS))
    for (const base of BASES)
      limit(
        `${habit}, ${base}, won unhurt`,
        percentWon(ticksOf(habit, base)),
        Number((100 * most).toFixed(1)),
        '%',
      );

  const perfect = BASES.map((base) => ticksOf('perfect', base));
  const totals = perfect.map((duels) => duels.map((ticks) => sum(ticks)));
  BASES.forEach((base, index) => {
    const lost = kinds.filter((_, species) => totals[index][species] === Infinity);
    limit(`perfect, ${base}, not always won unhurt ${lost.join(' ')}`, lost.length, 0, 'species');
  });
  BASES.forEach((base, index) => {
    const leads = kinds.map(
      (_, species) =>
        Math.min(...totals.toSpliced(index, 1).map((it) => it[species])) - totals[index][species],
    );
    atLeast(`${base} is the quickest alone against`, leads.filter((lead) => lead > 0).length, 1, 'species');
    limit(
      `${base} is the quickest, ties too, against`,
      leads.filter((lead) => lead >= 0).length,
      Math.floor(kinds.length / 3),
      'species',
    );
  });
}
