import { expect, test } from 'vitest';
import { footOf } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import { placeMover } from '../../src/engine/physics/movement';
import { snapshot } from '../../src/engine/simulation/stateHash';
import { gameFrom, type Play } from '../support/level';

const NAMES = 'ABCDE';
const LINKS = ['AB', 'AE', 'BC', 'BD', 'DE'];

/** Five rooms, A to E. Only their links matter, so the player is set down in each. */
function fiveRooms() {
  const tiles = [...NAMES].map((name, index) => ({
    column: 8 * index,
    row: 0,
    columns: 8,
    rows: 4,
    neighbours: LINKS.filter((link) => link.includes(name)).map((link) =>
      NAMES.indexOf(link.replace(name, '')),
    ),
  }));
  const drawing = `
    .......#.......#.......#.......#.......#
    .......#.......#.......#.......#.......#
    PSY.Y..#*......#*......#*......#*......#
    ########################################`;
  return gameFrom(drawing, { tiles, enemies: { health: 20 } });
}

function stepInto(game: Play, name: string): Play {
  placeMover(game.player, footOf(game.game.navMap.tile(NAMES.indexOf(name)).start));
  return game.wait(1);
}

const loaded = ({ state }: Play) => state.loadedTiles.map((index) => NAMES[index]).join('');

test('walking A, B, C, B, D keeps each tile and its neighbours', () => {
  const game = fiveRooms();
  const kept = [...'ABCBD'].map((name) => loaded(stepInto(game, name).wait(30)));
  expect(kept).toEqual(['ABE', 'ABCD', 'BC', 'ABCD', 'BDE']);
});

test('neighbours are loaded at once, and the others unloaded exactly 30 ticks later', () => {
  const game = stepInto(fiveRooms(), 'B');
  expect(loaded(game)).toBe('ABCDE');
  expect(loaded(game.wait(29))).toBe('ABCDE');
  expect(loaded(game.wait(1))).toBe('ABCD');
});

test('another change of tile starts the 30 ticks again', () => {
  const game = stepInto(stepInto(fiveRooms(), 'B').wait(20), 'C');
  expect(loaded(game.wait(29))).toBe('ABCDE');
  expect(loaded(game.wait(1))).toBe('BC');
});

test('the current tile is the one last stood on, not one that is flown over', () => {
  const tiles = [0, 1].map((index) => ({
    column: 2 * index,
    row: 0,
    columns: 2,
    rows: 6,
    neighbours: [1 - index],
  }));
  const game = gameFrom('.... .... .... .... .P.* ####', { tiles });
  game.holdUntil(['right', 'jump'], () => game.place.column === 3);
  expect(game.player.tile).toBe(0);
  expect(game.wait(seconds(1)).player.tile).toBe(1);
});

test('a tile comes back as it was left, and then lives on', () => {
  const game = fiveRooms().tap('use').hold(['right', 'attack'], seconds(0.5)).tap('use');
  expect(game.eventsOf('hit', 'yellow')).not.toEqual([]);
  const contents = () => {
    const { enemies, items } = JSON.parse(snapshot(game.state));
    return { enemies, items };
  };

  stepInto(stepInto(game, 'B'), 'C').wait(30);
  const asLeft = contents();
  game.wait(seconds(10));
  expect(contents()).toEqual(asLeft);

  stepInto(game, 'B').wait(seconds(3));
  expect(contents()).not.toEqual(asLeft);
  expect(game.enemy('Y').hp).toBeLessThan(20);
});
