// The tiles of a generated world, as the autopilot goes through them.
import { expect, test } from 'vitest';
import { Rehearsal } from '../../scripts/rehearsal';
import { placeAt } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';

const columnOf = ({ body }) => placeAt(body.center).column;

test('L goes back to the start of the current tile', () => {
  const isDeepInTile = ({ state: { player }, navMap }) =>
    player.tile > 0 && player.grounded && columnOf(player) > navMap.tile(player.tile).start.column + 8;
  const { rehearsal } = Rehearsal.firstThat('catalogue', (it) => it.autopilotUntil(isDeepInTile));
  const { state, navMap } = rehearsal.game;
  const { tile } = state.player;

  rehearsal.follow([{ keys: ['KeyL'], ticks: 1 }]);
  expect(columnOf(state.player)).toBe(navMap.tile(tile).start.column);
  expect([state.player.tile, state.tally.deaths]).toEqual([tile, 0]);
});

test('the loaded tiles follow the player, and those behind go after half a second', () => {
  const { rehearsal } = Rehearsal.firstThat('journey', (it) => {
    expect([it.game.state.player.tile, it.game.state.loadedTiles]).toEqual([0, [0, 1]]);
    return it.autopilotUntil(({ state }) => state.player.tile === 2, seconds(30));
  });
  const { state } = rehearsal.game;
  expect(state.loadedTiles).toEqual([0, 1, 2, 3]);

  rehearsal.autopilotFor(seconds(0.5));
  expect([state.player.tile, state.loadedTiles]).toEqual([2, [1, 2, 3]]);
});
