import { expect, test } from 'vitest';
import { boxOf, padded } from '../../src/engine/core/geometry';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { kindleWood } from '../../src/engine/simulation/elements';
import { hall, withDummies } from '../adventure/arenas';
import { reloaded } from '../support/content';
import { chainFrom } from './staging';

const armed = (floor, base, options = {}) =>
  withDummies(chainFrom(hall(floor), { base, health: 20, ...options }));
const woundsIn = ({ state }) => state.enemies.map(({ health, hp }) => health - hp);
const withProperty = (floor, property, options?) => armed(floor, 'blade', { property, ...options });

test('the blade makes three cuts, the last of them heavy', () => {
  const play = armed('#PH#', 'blade').hold('attack', 30);
  expect(play.eventsOf('hit').map(({ damage }) => damage)).toEqual([1, 1, 2]);
});

test('the spear reaches past one to the next, and its dash skewers a row', () => {
  expect(woundsIn(armed('.PHH.H', 'spear').tap('attack').wait(6))).toEqual([2, 2, 0]);
  expect(woundsIn(armed('.P.H.H..H', 'spear').tap('dash').wait(10))).toEqual([1, 1, 0]);
});

test('the hammer is slow, sends a body flying into another, and its plunge shakes the ground', () => {
  const play = armed('.PH...H.....', 'hammer').tap('attack');
  expect([woundsIn(play.wait(10)), woundsIn(play.wait(40))]).toEqual([
    [0, 0],
    [3, 2],
  ]);
  expect(woundsIn(armed('H..P..H...H', 'hammer').hold('jump', 8).tap(['down', 'attack']))).toEqual([1, 1, 0]);
});

test('the claws strike twice as often as the blade, and leave their prey in reach', () => {
  const hits = (base) => armed('.PH......', base).hold('attack', seconds(1)).eventsOf('hit').length;
  expect(hits('claws')).toBeGreaterThanOrEqual(Math.max(8, 2 * hits('blade')));
});

test('the whip drags a small creature in, and pulls the player to a large one', () => {
  const moves = (health) => {
    const play = armed('.P...H..', 'whip', { health });
    const bodies = [play.player.body, play.enemy('H').body];
    const before = bodies.map(({ x }) => x);
    play.tap('attack').wait(15);
    return bodies.map(({ x }, index) => Math.sign(Math.trunc((x - before[index]) / BLOCK)) + 0);
  };
  expect([moves(4), moves(20)[0]]).toEqual([[0, -1], 1]);
});

test('the bow has three arrows, and a link gives one back', () => {
  const play = armed('.P.....H#', 'bow').hold('attack', seconds(3));
  expect(woundsIn(play)).toEqual([3]);
  const dying = armed('.P.....H#', 'bow', { health: 3 }).hold('attack', 53).wait(30);
  expect([dying.state.enemies, dying.player.spentShots]).toEqual([[], 2]);
});

test('fire goes on burning, and spreads to a neighbour', () => {
  const play = withProperty('#PHH#', 'burning').tap('attack').wait(seconds(2));
  expect(woundsIn(play).map((wounds) => wounds >= 2)).toEqual([true, true]);
});

test('fire runs along a wooden platform and hurts whoever stands there, but the platform stays', () => {
  const play = chainFrom('........ ........ .P...... -------- ........ ########')
    .tap('right')
    .wait(seconds(1));
  kindleWood(play.game, padded(boxOf({ column: 6, row: 3 }), -2));
  play.wait(seconds(5));
  expect([play.player.wounds > 0, play.game.blocks.toRows()[3]]).toEqual([true, '--------']);
});

test('a frozen creature slides when it is struck, and hurts what it hits', () => {
  const play = withProperty('.PH.....H.', 'freezing').tap('attack').wait(14).tap('attack').wait(seconds(1));
  expect(woundsIn(play)).toEqual([2, 2]);
});

test('storm arcs to the next foe, and gale sends the first into it', () => {
  expect(woundsIn(withProperty('.PH..H......H', 'arcing').tap('attack'))).toEqual([1, 1, 0]);
  expect(woundsIn(withProperty('.PH..H..', 'gusting').tap('attack').wait(30))).toEqual([1, 2]);
});

test('a ghost weapon passes a shield, and a shadow one does triple harm from behind', () => {
  const shielded = (property) =>
    woundsIn(withProperty('.PH.', property, { kind: 'walks+lunges+shield' }).tap('attack'));
  expect([shielded(null), shielded('piercing')]).toEqual([[0], [1]]);
  expect(
    ['.PH.', '.HP.'].map((floor) =>
      woundsIn(withProperty(floor, 'backstabbing').tap([floor === '.HP.' ? 'left' : 'right', 'attack'])),
    ),
  ).toEqual([[1], [3]]);
});

test('barrels set each other off, and hurt the player as they hurt the rest', () => {
  const play = armed('#P.b.b.H....', 'spear', { health: 5 }).tap('attack').wait(seconds(2));
  expect([play.eventsOf('blast').length, play.state.enemies]).toEqual([2, []]);
  expect(armed('#Pb#', 'blade').tap('attack').wait(seconds(2)).player.wounds).toBe(2);
});

test('a weapon on offer is swapped for that in hand, which can then be taken again', () => {
  const [spear, whip] = ['spear', 'whip'].map((base) => ({ base, property: 'burning', name: base }));
  const offers = [spear, whip].map((weapon, index) => ({
    ware: { sort: 'weapon', weapon },
    place: { column: 1 + 3 * index, row: 6 },
    price: 0,
    group: 'weapons',
  }));
  const play = chainFrom(hall('.P...#'), { furnishings: { offers } });
  const old = play.player.weapon;
  const taken = [[], 'right', 'left', 'right'].map((keys) => play.hold(keys, 22).tap('use').player.weapon);
  expect([taken, reloaded(play.game).state.player.weapon]).toEqual([[spear, whip, old, spear], spear]);
});
