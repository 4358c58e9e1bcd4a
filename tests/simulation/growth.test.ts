import { expect, test } from 'vitest';
import { footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { placeMover } from '../../src/engine/physics/movement';
import { awake, named } from '../../src/engine/simulation/streaming';
import { gameFrom, placesOf } from '../support/level';

const WIDTH = 10;

/** Rooms in a row. In the first a thief watches the player and a villager is caged, and the quests lie in the last. */
function rooms(count) {
  const floor = ['P..v.GZ..#', ...range(count - 1).map(() => '*.v..SY..#')].join('');
  const drawing = [floor.replace(/[^#]/g, '.'), floor, '#'.repeat(floor.length)].join(' ');
  const tiles = range(count).map((index) => ({
    column: WIDTH * index,
    row: 0,
    columns: WIDTH,
    rows: 3,
    neighbours: [index - 1, index + 1].filter((other) => other >= 0 && other < count),
  }));
  const [enemy, item] = [`Y${count - 1}`, `S${count - 1}`];
  const villagers = placesOf(drawing, 'v').map((home, index) => ({
    name: `V${index}`,
    home,
    beat: [home, home],
    script: [index === 0 ? { kind: 'captive', guards: [enemy] } : { kind: 'rest', ticks: 60 }],
  }));
  const options = { mode: 'adventure', tiles, defeat: [enemy], deliver: [item], furnishings: { villagers } };
  return { play: gameFrom(drawing, options), item };
}

/** How often some idle ticks look into the lists of actors. */
function readsOf(play) {
  let reads = 0;
  const get = (list, key) => (reads++, list[key]);
  for (const list of ['enemies', 'items', 'villagers'])
    play.state[list] = new Proxy(play.state[list], { get });
  play.player.sheltered = false;
  play.wait(1);
  reads = 0;
  play.wait(10);
  expect(play.state.loadedTiles).toHaveLength(2);
  return reads;
}

test.each([
  ['lies far off', () => null],
  ['is held', (play, item) => (play.player.held = item)],
  ['was stolen by a sleeper', (play, item) => (play.state.enemies.at(-1).prize = item)],
])('an idle tick does no more work in a larger world, while a delivery %s', (_, carry) => {
  const [small, large] = [4, 16].map((count) => {
    const { play, item } = rooms(count);
    const carried = carry(play, play.item(item));
    play.state.items = play.state.items.filter((it) => it !== carried);
    return readsOf(play);
  });
  expect(large).toBe(small);
});

test('whoever leaves the loaded tiles falls asleep at once, and wakes with the tile', () => {
  const { play } = rooms(4);
  const { state } = play.wait(1);
  placeMover(play.enemy('Y'), footOf({ column: 2 * WIDTH + 1, row: 1 }));
  expect(awake(play.wait(1).state, state.enemies).map(({ name }) => name)).toEqual(['G']);
  placeMover(play.player, footOf({ column: WIDTH, row: 1 }));
  expect(awake(play.wait(1).state, state.enemies).map(({ name }) => name)).toEqual(['G', 'Y', 'Y2']);
});

test('an item is found by its name only while it lies about', () => {
  const play = gameFrom('PS.. ####').wait(1);
  expect(named(play.tap('use').state.items, 'S')).toBeUndefined();
  expect(named(play.tap('use').state.items, 'S')).toBe(play.item('S'));
});
