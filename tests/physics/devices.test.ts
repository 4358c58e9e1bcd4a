import { describe, expect, test } from 'vitest';
import { crumblingBlock } from '../../src/content/devices/crumblingBlock';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { Cell } from '../../src/engine/physics/blocks';
import { healthOf } from '../../src/engine/simulation/stats';
import { gameFrom } from '../support/level';
import { expectBetween, riseOf } from '../support/measure';

describe('a thin platform', () => {
  const SHELVES = `
    .....
    .....
    .....
    -----
    ..P..
    #####`;

  test('is jumped through from below, and stood on', () => {
    const game = gameFrom(SHELVES).hold('jump', seconds(2));
    expect(game.player.body.bottom).toBe(3 * BLOCK);
  });

  test('does not catch feet that never got above it', () => {
    const game = gameFrom(SHELVES).tap('jump').wait(seconds(1));
    expect(game.place.row).toBe(4);
  });

  test('is no obstacle from the side', () => {
    expect(gameFrom('P.--.. ######').hold('right', seconds(1)).place.column).toBe(5);
  });

  test('is dropped through by a tap of S, as far as the next one', () => {
    const game = gameFrom(`
      .P.
      ---
      ...
      ---
      ...
      ###`);
    expect(game.wait(5).tap('down').wait(seconds(1)).place.row).toBe(2);
  });

  test('catches the fastest fall', () => {
    const game = gameFrom(`.P. ${'... '.repeat(20)} --- ... ###`).wait(seconds(2));
    expect(game.player.body.bottom).toBe(21 * BLOCK);
  });
});

describe('a spring', () => {
  const SPRING = `${'....... '.repeat(10)} .P.^... #######`;

  test.each([{ keys: [] }, { keys: ['jump' as const] }])(
    'throws the player seven blocks up, holding $keys',
    ({ keys }) => {
      const game = gameFrom(SPRING);
      game.holdUntil('right', () => game.eventsOf('launch').length);
      expectBetween(riseOf(game, keys), 7, 8);
    },
  );

  test('can be jumped over', () => {
    const game = gameFrom(SPRING).hold(['right', 'jump'], seconds(1));
    expect(game.place.column).toBe(6);
    expect(game.eventsOf('launch')).toEqual([]);
  });
});

describe('spikes', () => {
  const SPIKES = `
    .........
    .........
    .........
    .P..x....
    #########`;

  const afterFirstTouch = () => {
    const game = gameFrom(SPIKES).tap('right').wait(seconds(1));
    game.holdUntil('right', () => game.eventsOf('hit').length);
    return game;
  };

  test('cost health, and return the player to safe ground', () => {
    const game = afterFirstTouch();
    expect(healthOf(game.game)).toBe(9);
    expect(game.place).toEqual({ column: 3, row: 3 });
  });

  test('give the player a moment to let go of the key', () => {
    const game = afterFirstTouch();
    expect(game.hold('right', seconds(0.3)).wait(seconds(1)).eventsOf('vanish')).toHaveLength(1);
  });

  test('return a player who has just been hurt, but cost nothing more for a second', () => {
    const game = afterFirstTouch();
    game.hold('right', seconds(0.9));
    expect(game.eventsOf('vanish').length).toBeGreaterThan(1);
    expect(healthOf(game.game)).toBe(9);
    expect(healthOf(game.hold('right', seconds(0.7)).game)).toBe(8);
  });

  test('can be jumped over', () => {
    const game = gameFrom(SPIKES).hold(['right', 'jump'], seconds(1));
    expect(game.place.column).toBe(8);
    expect(game.eventsOf('vanish')).toEqual([]);
  });
});

describe('a crumbling block', () => {
  const BRIDGE = `
    .P.......
    ###%%%###
    #.......#
    #########`;

  test('bears someone who runs across, falls behind them, and comes back', () => {
    const game = gameFrom(BRIDGE).hold('right', seconds(1));
    expect(game.place).toEqual({ column: 8, row: 0 });
    expect(game.wait(seconds(0.5)).game.blocks.toRows()[1]).toBe('###...###');
    expect(game.wait(seconds(3)).game.blocks.toRows()[1]).toBe('###%%%###');
  });

  test('drops someone who stands on it, every time', () => {
    const game = gameFrom(BRIDGE);
    for (const attempt of ['first', 'second']) {
      game.holdUntil('right', () => game.place.column === 4);
      expect(game.wait(seconds(1.5)).place.row, attempt).toBe(2);
      game.tap('reset').wait(seconds(4));
    }
  });

  test('does not come back until its cell is empty', () => {
    const game = gameFrom(`
      .....
      .P...
      #%###
      #####`);
    game.wait(seconds(10));
    expect(game.place).toEqual({ column: 1, row: 2 });
    expect(game.game.blocks.get(1, 2)).toBe(Cell.Air);
    game.hold(['jump', 'right'], seconds(1));
    expect(game.game.blocks.get(1, 2)).toBe(crumblingBlock.letter);
  });
});
