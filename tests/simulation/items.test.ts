import { describe, expect, test } from 'vitest';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { healthOf } from '../../src/engine/simulation/stats';
import { gameFrom, type Play } from '../support/level';
import { topSpeedOf } from '../support/measure';

describe('an item helps only while it is held', () => {
  /** A reading with the item never touched, held, and put down again. */
  const readings = (line: string, read: (game: Play) => number) =>
    [0, 1, 2].map((presses) => {
      const game = gameFrom(`${line} ${'#'.repeat(line.length)}`, { enemies: { strength: 4, health: 9 } });
      for (let press = 0; press < presses; press++) game.tap('use');
      return read(game);
    });

  test('strength adds to a strike', () => {
    const damage = (game: Play) => {
      game.holdUntil(['right', 'attack'], () => game.enemy('G').hp < 9);
      return 9 - game.enemy('G').hp;
    };
    expect(readings('PSG', damage)).toEqual([1, 3, 1]);
  });

  test('defence takes from a blow', () => {
    const damage = (game: Play) => {
      game.tap('left').holdUntil([], () => game.state.tally.damageTaken);
      return game.state.tally.damageTaken;
    };
    expect(readings('PD.H', damage)).toEqual([4, 2, 4]);
  });

  test('speed quickens the run', () => {
    const speed = (game: Play) => topSpeedOf(game, 'right', seconds(0.5), () => game.player.body.x);
    expect(readings('PF........', speed)).toEqual([9, 10.8, 9].map((it) => expect.closeTo(it)));
  });

  test('health adds health', () => {
    expect(readings('PL', (game) => healthOf(game.game))).toEqual([10, 12, 10]);
  });
});

describe('a health item', () => {
  test('never kills by being put down', () => {
    const game = gameFrom('PL ##', { bonus: 5 }).tap('use');
    woundPlayer(game.game, 13, 1);
    game.tap('use').wait(seconds(2));
    expect(healthOf(game.game)).toBe(1);
    expect(game.state.tally.deaths).toBe(0);
  });

  test('heals nothing by being lifted again and again', () => {
    const game = gameFrom('PL ##', { bonus: 5 }).tap('use');
    woundPlayer(game.game, 13, 1);
    game.tap('use').tap('use').tap('use').tap('use');
    expect(healthOf(game.game)).toBe(2);
  });
});

describe('K', () => {
  test('picks up the item on the side faced', () => {
    const heldFacing = (side: 'left' | 'right') => gameFrom('.SPD. #####').tap(side).tap('use').player.held;
    expect([heldFacing('left')?.name, heldFacing('right')?.name]).toEqual(['S', 'D']);
  });

  test('picks up the nearer of two', () => {
    const game = gameFrom('PDS ###');
    game.item('S').body.x -= 1.25 * BLOCK;
    expect(game.wait(1).tap('use').player.held?.name).toBe('S');
  });

  test.each([
    { where: 'behind', line: '.SP..' },
    { where: 'two blocks away', line: '.P.S.' },
    { where: 'beyond a wall', line: '.P#S.' },
  ])('leaves an item that is $where', ({ line }) => {
    expect(gameFrom(`${line} #####`).tap('use').player.held).toBeNull();
  });

  test('puts down what is held, so there is only ever one', () => {
    const game = gameFrom('SPD ###').tap('use').tap('left').tap('use');
    expect(game.player.held).toBeNull();
    expect(game.state.items).toHaveLength(2);
  });

  const flightAfter = (...keys: ('right' | 'slow')[]) => {
    const game = gameFrom('.............. .............. PS............ ##############').tap('use');
    game.hold(keys, seconds(0.3)).tap([...keys, 'use']);
    const from = game.player.body.center.x;
    return (game.wait(seconds(2)).item('S').body.center.x - from) / BLOCK;
  };

  test("puts an item at the player's feet when standing or walking", () => {
    expect([flightAfter(), flightAfter('right', 'slow')]).toEqual([0, 0]);
  });

  test('throws it when running', () => {
    expect(flightAfter('right')).toBeGreaterThan(3);
  });
});

test.each(['.PS.D...', '.PSD....'])('two presses swap the item in hand for the next one in %s', (line) => {
  const game = gameFrom(`${line} ########`).tap('use');
  const [other] = game.state.items;
  game.holdUntil(['right', 'slow'], () => other.body.x - game.player.body.x < BLOCK);
  game.wait(10);
  expect(game.player.held.kind).toBe('strength');
  expect(game.tap('use').tap('use').player.held.kind).toBe('defence');
});
