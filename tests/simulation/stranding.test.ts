import { describe, expect, test } from 'vitest';
import { footOf, placeAt } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import { placeBody } from '../../src/engine/physics/arcade';
import { placeMover } from '../../src/engine/physics/movement';
import { gameFrom, placeOf } from '../support/level';

const LEVEL = `
  .........................
  .........................
  .....................a...
  ....................###..
  .........................
  .........................
  .........................
  .........................
  .PS.Z..Y.................
  ##########xxx##.........#
  ###############.........#
  #c#############.........#
  ###############.........#
  ###############....d....#
  ###############.........#
  #########################`;

const OUT_OF_REACH = [
  { where: 'on a ledge that is too high', mark: 'a' },
  { where: 'on spikes', mark: 'x' },
  { where: 'in a sealed pocket', mark: 'c' },
  { where: 'in a pit with no way out', mark: 'd' },
];

describe.each(OUT_OF_REACH)('stranded $where', ({ mark }) => {
  const level = () => gameFrom(LEVEL, { defeat: ['Y'], deliver: ['S'] }).wait(1);

  test('a quest item comes back', () => {
    const game = level();
    const { body } = game.item('S');
    placeBody(body, footOf(placeOf(LEVEL, mark)));
    game.wait(seconds(3));
    expect(placeAt(body.center)).toEqual(placeOf(LEVEL, 'S'));
  });

  test('a quest enemy comes back, unharmed', () => {
    const game = level();
    const enemy = game.enemy('Y');
    placeMover(enemy, footOf(placeOf(LEVEL, mark)));
    const { row } = placeOf(LEVEL, 'Y');
    game.holdUntil([], () => enemy.grounded && placeAt(enemy.body.center).row === row, seconds(3));
    expect(placeAt(enemy.body.center).column).toBeLessThan(15);
    expect(enemy.hp).toBe(3);
  });
});

test('an item that is thrown onto spikes comes back to where it was thrown from', () => {
  const game = gameFrom('............ PS...xxxxxxx ############').tap('use');
  game.holdUntil('right', () => game.place.column === 3);
  game.tap(['right', 'use']).wait(seconds(3));
  expect(game.eventsOf('appear')).toHaveLength(1);
  expect(placeAt(game.item('S').body.center)).toEqual({ column: 3, row: 1 });
});

test('an enemy that a spring juggles for ever comes back', () => {
  const game = gameFrom('....#. ....#. P.Y.#^ ######').wait(1);
  placeMover(game.enemy('Y'), footOf({ column: 5, row: 2 }));
  expect(placeAt(game.wait(seconds(7)).enemy('Y').body.center).column).toBeLessThan(4);
});

test('an item that can be fetched stays where it was put', () => {
  const game = gameFrom('PS...... ########').tap('use').hold('right', seconds(1)).tap('use');
  expect(placeAt(game.tap('reset').wait(seconds(10)).item('S').body.center).column).toBe(7);
});

describe('an enemy gets back to safe ground by itself', () => {
  const BRIDGE = `
    ........................
    P..Y....................
    ####%%%%%%%%%%%%%%%%####
    ####xxxxxxxxxxxxxxxx####
    ########################`;

  function expectToReturn(game, enemy) {
    const { navMap } = game.game;
    game.wait(1);
    game.holdUntil([], () => enemy.grounded && navMap.isSafe(navMap.spotOf(enemy.body)), seconds(7));
    expect(game.eventsOf('vanish')).toEqual([]);
  }

  test.each([
    ['near its home', 7],
    ['that takes long to cross', 18],
  ])('from a crumbling ledge %s', (_, column) => {
    const game = gameFrom(BRIDGE).wait(1);
    placeMover(game.enemy('Y'), footOf({ column, row: 1 }));
    expectToReturn(game, game.enemy('Y'));
  });

  test('when it would rather stand and watch the player', () => {
    const game = gameFrom('........... P..G....... ####%%%#### ###########').tap('left');
    const enemy = game.enemy('G');
    Object.assign(enemy.memory, { isTired: true, fatigue: 1000 });
    placeMover(enemy, footOf({ column: 5, row: 1 }));
    expectToReturn(game, enemy);
  });

  test('from a spring that it was knocked onto', () => {
    const game = gameFrom(`${'........ '.repeat(12)}P..Y.^.. ########`).wait(1);
    placeMover(game.enemy('Y'), footOf({ column: 5, row: 12 }));
    expectToReturn(game, game.enemy('Y'));
  });
});
