import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { healthOf } from '../../src/engine/simulation/stats';
import { placeOf } from '../support/level';
import { adventureFrom, FUSE, hall, POTION_POINTS, withDummies } from './arenas';

test('a struck crate spills its loot, which is taken by walking into it', () => {
  const drawing = hall('.Pc.....');
  const play = adventureFrom(drawing, {
    furnishings: { crates: [{ kind: 'bomb', count: 2, place: placeOf(drawing, 'c') }] },
  });
  play.tap('attack');
  expect([play.state.crates, play.player.bag]).toEqual([[], []]);
  expect(play.hold('right', 20).player.bag).toEqual([{ kind: 'bomb', count: 2 }]);
});

test('the next key takes each piece of gear in hand in turn', () => {
  const play = adventureFrom(hall('.P..'), {
    bag: ['blaster', 'bomb', 'potion'].map((kind) => ({ kind, count: 1 })),
  });
  expect([1, 2, 3].map(() => play.tap('nextGear').player.bag[0].kind)).toEqual(['bomb', 'potion', 'blaster']);
});

test('the blaster shoots far off while it has charges, and walls stop its bolts', () => {
  const options = () => ({
    bag: [{ kind: 'blaster', count: 2 }],
    enemies: { health: 20, elite: true, defence: 0 },
  });
  const play = withDummies(adventureFrom(hall('.P......Y...'), options()));
  for (let shot = 0; shot < 3; shot++) play.tap('useGear').wait(30);
  expect([play.enemy('Y').hp, play.player.bag]).toEqual([14, []]);

  const walled = withDummies(adventureFrom(hall('.P...#..Y...'), options()));
  expect(walled.tap('useGear').wait(30).enemy('Y').hp).toBe(20);
});

test('a bomb lands clear of its thrower, and hurts all near it', () => {
  const play = withDummies(adventureFrom(hall('.P....YY......Y.'), { bag: [{ kind: 'bomb', count: 1 }] }));
  play.tap('useGear').wait(FUSE);
  expect(play.state.enemies.map(({ name }) => name)).toEqual(['Y3']);
  expect(play.state.tally.damageTaken).toBe(0);
});

test('a bomb at their feet hurts the player', () => {
  const play = adventureFrom('###\n#P#\n###', { bag: [{ kind: 'bomb', count: 1 }] });
  expect(play.tap('useGear').wait(FUSE).state.tally.damageTaken).toBe(1);
});

test('a potion heals what it says, and is not wasted on the unhurt', () => {
  const play = adventureFrom(hall('.P..'), { bag: [{ kind: 'potion', count: 1 }] });
  expect(play.tap('useGear').player.bag).toHaveLength(1);
  play.player.wounds = 5;
  expect([healthOf(play.tap('useGear').game), play.player.bag]).toEqual([1 + POTION_POINTS, []]);
});

test('a heart lies until it is needed', () => {
  const play = adventureFrom(hall('.P..'));
  play.state.loot.push({ kind: 'heart', count: 2, place: play.place });
  expect(play.wait(seconds(1)).state.loot).toHaveLength(1);
  play.player.wounds = 3;
  expect([play.wait(1).player.wounds, play.state.loot]).toEqual([1, []]);
});

test('a heart heals in full after a health item has been put down', () => {
  const play = adventureFrom(hall('.P..'));
  play.player.wounds = 14;
  play.state.loot.push({ kind: 'heart', count: 2, place: play.place });
  expect(healthOf(play.wait(1).game)).toBe(3);
});
