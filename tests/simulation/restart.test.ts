import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { placeAt } from '../../src/engine/core/geometry';
import { inputFrom } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import type { GameMode } from '../../src/engine/rules';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { createGame } from '../../src/engine/simulation/newGame';
import { teleport } from '../../src/engine/simulation/safeGround';
import { healthOf } from '../../src/engine/simulation/stats';
import { tick } from '../../src/engine/simulation/tick';
import { DISTINCT_MODES } from '../support/content';
import { gameFrom, Play } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

/** The player enters the left tile from its right end, at column 9, and goes on to column 5. */
function inSecondTile(mode: GameMode) {
  const tiles = [
    { column: 10, row: 0, columns: 5, rows: 2, neighbours: [1] },
    { column: 0, row: 0, columns: 10, rows: 2, neighbours: [0] },
  ];
  const game = gameFrom('.*..........P.. ###############', { mode, tiles });
  game.holdUntil('left', () => game.place.column === 5);
  return game.wait(seconds(0.2));
}

describe('L', () => {
  test('in Classic leads at once to the start of the current tile', () => {
    expect(inSecondTile('classic').tap('reset').place.column).toBe(1);
  });

  test('in the Adventure, held for a second, leads to where the tile was entered', () => {
    const game = inSecondTile('adventure');
    expect(game.hold('reset', seconds(1) - 1).place.column).toBe(5);
    expect(game.hold('reset', 1).place.column).toBe(9);
  });

  test('in the Adventure starts its count again when let go', () => {
    const game = inSecondTile('adventure').hold('reset', 40).wait(1).hold('reset', 40);
    expect(game.place.column).toBe(5);
  });

  test('heals nothing, keeps the item in hand and is no death', () => {
    const game = gameFrom('PS.... ######').tap('use').hold('right', seconds(1));
    woundPlayer(game.game, 4, 1);
    game.tap('reset');
    expect([healthOf(game.game), game.player.held?.name, game.state.tally.deaths]).toEqual([6, 'S', 0]);
  });
});

describe('death', () => {
  test.each([
    { mode: 'classic', column: 1 },
    { mode: 'adventure', column: 9 },
  ] as const)('in $mode restarts the player within a second, healed, where L leads', ({ mode, column }) => {
    const game = inSecondTile(mode);
    woundPlayer(game.game, 10, 1);
    expect(game.player.dead).toBe(true);
    game.wait(seconds(1));
    expect([game.place.column, healthOf(game.game)]).toEqual([column, mode === 'classic' ? 10 : 6]);
  });

  test('is counted once, with no more damage than there was health', () => {
    const game = gameFrom('..P.HH ######', { enemies: { strength: 99 } }).tap('right');
    expect(game.wait(seconds(5)).state.tally).toMatchObject({ deaths: 1, kills: 0, damageTaken: 10 });
  });

  test('drops the held item on safe ground, not where the player fell', () => {
    const game = gameFrom(`
      PS.........
      ####.......
      ####.......
      ####xxxxxxx
      ###########`).tap('use');
    woundPlayer(game.game, 9, 1);
    game.holdUntil('right', () => game.player.dead);
    expect(placeAt(game.wait(seconds(1)).item('S').body.center)).toEqual({ column: 3, row: 0 });
    expect(game.player.held).toBeNull();
  });

  test('leaves the keys without effect until the restart', () => {
    const game = gameFrom('.PS. ####');
    woundPlayer(game.game, 10, 1);
    const { x } = game.player.body;
    game.hold(['right', 'attack', 'use'], seconds(0.5));
    expect([game.player.body.x, game.player.held, game.events]).toEqual([x, null, []]);
  });
});

describe('standing still for five seconds is safe', () => {
  const DEN = '........... .HY.P.YH.H. ###########';
  const damageWhileStill = (game: Play) => {
    const before = game.state.tally.damageTaken;
    return game.wait(seconds(5)).state.tally.damageTaken - before;
  };

  test('at the start, among enemies, but not once the player has moved', () => {
    const game = gameFrom(DEN);
    expect(damageWhileStill(game)).toBe(0);
    expect(damageWhileStill(game.tap('right'))).toBeGreaterThan(0);
  });

  test('until a strike, however brief the key press', () => {
    const game = gameFrom(DEN);
    tick(game.game, inputFrom(new Set(), new Set(['attack'])));
    expect(damageWhileStill(game)).toBeGreaterThan(0);
  });

  test('after L, with a lunge on its way', () => {
    const game = gameFrom(DEN).tap('right');
    game.holdUntil([], () => game.eventsOf('lunge').length);
    expect(damageWhileStill(game.tap('reset'))).toBe(0);
  });

  test('after a death, beside the killers', () => {
    const game = gameFrom(DEN, { enemies: { strength: 10 } }).tap('right');
    game.holdUntil([], () => game.player.dead);
    game.holdUntil([], () => !game.player.dead);
    expect(damageWhileStill(game)).toBe(0);
  });

  test.each(DISTINCT_MODES)('at the start of every tile of a generated %s world', (mode) => {
    const game = new Play(createGame(CONTENT, sharedWorld(sampleSeed(0), mode), mode));
    for (const { start } of game.game.world.tiles) {
      teleport(game.game, game.player, start);
      game.tap('attack').hold('reset', seconds(1));
      expect(damageWhileStill(game)).toBe(0);
      expect(game.place).toEqual(start);
    }
  });
});
