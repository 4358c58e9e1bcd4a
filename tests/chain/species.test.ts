import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { fits } from '../../src/engine/physics/movement';
import { woundEnemy } from '../../src/engine/simulation/damage';
import { targetsIn } from '../../src/engine/simulation/targets';
import { hall, withDummies } from '../adventure/arenas';
import { reloaded } from '../support/content';
import { BASES, duel } from '../support/duels';
import { mash } from '../support/mashing';
import { chainFrom } from './staging';

// `npm run bench -- duels` fights every species with every habit and base.

const { kinds } = CONTENT.species;
const meet = (kind, floor = '.......P......H.......', options = {}) =>
  chainFrom(hall(floor), { kind, ...options }).tap('right');

test('the table allows over 100 species, in which every trait has a part', () => {
  expect(kinds.length).toBeGreaterThanOrEqual(100);
  expect(new Set(kinds.flatMap((kind) => kind.split('+')))).toEqual(new Set(CONTENT.traits.kinds));
});

test('every species wounds a player who stands by, by one point or two, and only after a tell', () => {
  for (const kind of kinds) {
    const play = meet(kind, '.......P.H......');
    play.holdUntil([], () => play.player.wounds > 0, seconds(10));
    expect(play.player.wounds, kind).toBeLessThanOrEqual(2);
    expect(play.state.tick - play.eventsOf('windUp')[0].tick, kind).toBeGreaterThanOrEqual(seconds(0.4));
  }
});

test('every species strikes back at a player who leans on it', () => {
  for (const kind of kinds) {
    const play = meet(kind, '#PH#');
    expect(
      () => play.holdUntil('right', () => play.eventsOf('windUp').length > 0, seconds(6)),
      kind,
    ).not.toThrow();
  }
});

test('the perfect pilot beats every species unhurt, and each habit fails on its share of them', () => {
  const beaten = (fighter) =>
    kinds.filter((kind, index) => duel(kind, fighter, BASES[index % BASES.length]) < Infinity).length /
    kinds.length;
  expect(beaten('perfect')).toBe(1);
  expect(beaten('holding')).toBeLessThanOrEqual(1 / 3);
  expect(beaten('dashing')).toBeLessThanOrEqual(1 / 2);
  expect(beaten('bouncing')).toBeLessThanOrEqual(3 / 4);
});

// It loses these if it gives up a fight as soon as it is off the ground.
test.each([
  ['hops+swoops+posesAsCrate', 'spear', 7],
  ['flies+lobs+mends', 'spear', 6],
  ['clings+blowsUp+shield', 'whip', 9],
  ['burrows+blowsUp+shield', 'whip', 6],
])('the perfect pilot fights on in the air, and beats %s unhurt with a %s', (kind, base, gap) => {
  expect(duel(kind, 'perfect', base, gap)).toBeLessThan(Infinity);
});

test("a creature's attack hurts another that is in its way", () => {
  const play = meet('walks+spits', '.P...H.H.').wait(seconds(2));
  expect(play.enemy('H').hp).toBeLessThan(play.enemy('H').health);
});

test('one that clings goes up a wall, and one that burrows cannot be struck under its mound', () => {
  const climber = meet('clings+spits', `P${'.'.repeat(12)}H#`.replace('H#', '#H').padEnd(17, '.'));
  climber.holdUntil([], () => climber.enemy('H').memory.down !== 0);

  const digger = meet('burrows+lunges');
  digger.holdUntil([], () => digger.enemy('H').isHidden);
  expect(targetsIn(digger.game, digger.enemy('H').body)).toEqual([]);
});

test('one that splits leaves two small ones, which leave none', () => {
  const play = meet('walks+lunges+splits');
  woundEnemy(play.game, play.enemy('H'), 9, 1);
  expect(reloaded(play.game).state.enemies).toMatchObject([{ isSmall: true }, { isSmall: true }]);
  for (const half of play.state.enemies) woundEnemy(play.game, half, 9, 1);
  expect(play.state.enemies).toEqual([]);
});

test('a thief takes embers, which come back at its death and count as earned only once', () => {
  const play = meet('walks+lunges+stealsEmbers');
  play.state.run.embers = 20;
  play.holdUntil([], () => play.state.run.embers < 20);
  woundEnemy(play.game, play.enemy('H'), 9, 1);
  expect([play.state.run.embers, play.state.tally.embersEarned]).toEqual([20, 0]);
});

test('one that mends heals its neighbour, and one that poses keeps still until the player is near', () => {
  const ward = withDummies(chainFrom(hall('P.........H.H.'), { kind: 'walks+lunges+mends' }));
  ward.enemy('H').hp = 1;
  expect(ward.wait(seconds(1.5)).enemy('H').hp).toBeGreaterThan(1);

  const play = meet('walks+lunges+posesAsCrate');
  const { x } = play.enemy('H').body;
  expect(play.wait(seconds(3)).enemy('H').body.x).toBe(x);
  play.holdUntil('right', () => play.enemy('H').attack);
  expect(play.enemy('H').memory.isPosing).toBe(false);
});

test('no species ends a tick inside a block, however it is knocked about', () => {
  const drawing = '....##........ .............. ..#....---..#. ......#....... .P.H..#.^.H.b. ##############';
  for (const [index, kind] of kinds.entries()) {
    const [base, property] = [BASES[index % BASES.length], CONTENT.properties.kinds[index % 5]];
    const play = chainFrom(drawing, { kind, base, property, health: 30 });
    play.game.isInvincible = true;
    for (const { keys, ticks } of mash(stream(kind), seconds(10)))
      for (let left = ticks; left > 0; left--) {
        const { player, enemies, bombs } = play.hold(keys, 1).state;
        if (![player, ...enemies, ...bombs].every(({ body }) => fits(body, play.game.blocks, 0, 0)))
          expect.fail(`${kind}, tick ${play.state.tick}`);
      }
  }
});
