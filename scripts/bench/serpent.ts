import { MOVE_KINDS } from '../../src/content/bosses/serpent/repertoire';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { BUILDS, fightOut } from '../../tests/serpent/builds';
import { lairOf } from '../../tests/serpent/lair';
import { atLeast, limit, sum } from './measure';

const SEEDS = Number(process.env.RANDIO_SEEDS ?? 60);
/** For each weapon, property and boon by itself. */
const FEW_SEEDS = Math.ceil(SEEDS / 8);
/** The least of a move's strikes that the clumsy pilot is to come through unhurt, in percent. */
const LEAST_ANSWERED = 65;

const meanTime = (fights) => sum(fights.map(({ time }) => time)) / fights.length;
const total = (fights, count) => sum(fights.map(count));

function summary(fights) {
  const times = fights.map(({ time }) => time);
  return [
    `${meanTime(fights).toFixed(0)} s (${Math.min(...times).toFixed(0)} to ${Math.max(...times).toFixed(0)})`,
    `won ${fights.filter(({ won }) => won).length} of ${fights.length}`,
    `${(total(fights, ({ tally }) => tally.damageTaken) / fights.length).toFixed(1)} damage a fight`,
    `rode ${total(fights, ({ rides }) => rides)} of ${total(fights, ({ flights }) => flights)} flights`,
  ].join(', ');
}

/** Fights the serpent with each build and pilot. Nothing here depends on the machine. */
export function benchSerpent() {
  const lairs = range(SEEDS).map((index) => lairOf(`serpent ${index}`));
  const fightsOf = (build, pilot, count = SEEDS) =>
    lairs.slice(0, count).map((lair) => fightOut(lair, build, pilot));

  for (const pilot of ['grounded', 'perfect']) {
    const fights = Object.fromEntries(
      Object.entries(BUILDS).map(([name, build]) => [name, fightsOf(build, pilot)]),
    );
    for (const name of Object.keys(fights))
      console.log(`  ${pilot}, ${name} build: ${summary(fights[name])}`);
    limit(
      `${pilot}, fights not won`,
      Object.values(fights)
        .flat()
        .filter(({ won }) => !won).length,
      0,
      'fights',
    );
    limit(
      `${pilot}, fine build's time of the poor one's`,
      (100 * meanTime(fights.fine)) / meanTime(fights.poor),
      50,
      '%',
    );
  }

  console.log(`  masher, plain build: ${summary(fightsOf(BUILDS.plain, 'masher'))}`);
  const clumsy = fightsOf(BUILDS.plain, 'clumsy');
  console.log(`  clumsy, plain build: ${summary(clumsy)}`);
  for (const kind of MOVE_KINDS) {
    const made = clumsy.flatMap(({ moves }) => moves).filter((move) => move.kind === kind);
    const share = (100 * made.filter(({ wounded }) => !wounded).length) / made.length;
    atLeast(`clumsy, answered the ${kind} (${made.length} made)`, share, LEAST_ANSWERED, '%');
  }

  console.log(`  One change to the plain build, on ${FEW_SEEDS} seeds: grounded, perfect`);
  const changes = [
    ...CONTENT.weapons.all.filter(({ title }) => title).map(({ kind }) => [kind, { base: kind }]),
    ...CONTENT.properties.kinds.map((kind) => [kind, { property: kind }]),
    ...['riposte', 'powderKeg', 'sunblade', 'might'].map((kind) => [kind, { boons: [kind] }]),
  ];
  for (const [name, change] of changes) {
    const both = ['grounded', 'perfect'].map((pilot) =>
      fightsOf({ ...BUILDS.plain, ...change }, pilot, FEW_SEEDS),
    );
    const lost = both.flat().filter(({ won }) => !won).length;
    console.log(
      `    ${name}: ${both.map((fights) => `${meanTime(fights).toFixed(0)} s`).join(', ')}, ${lost} lost`,
    );
  }
}
