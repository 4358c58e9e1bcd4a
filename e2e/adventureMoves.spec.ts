import { BLOCK, seconds } from '../src/engine/core/units';
import { enemyStats } from '../src/generation/world/enemyPlacement';
import { adventureFrom, withDummies } from '../tests/adventure/arenas';
import { placeOf } from '../tests/support/level';
import { continueGame, screenWith } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const cellOf = (drawing, mark) => ({ ...placeOf(drawing, mark), columns: 1, rows: 1 });

/** Runs at the first enemy, striking, until something is so. */
async function chase(player, isOver) {
  let state = await player.state();
  for (let tries = 0; tries < 100 && !isOver(state); tries++) {
    state = await player.hold([state.enemies[0].x < state.player.x ? 'KeyA' : 'KeyD', 'KeyJ'], 10);
  }
  return state;
}

test('H dashes four blocks, and L must be held to go back', async ({ player }) => {
  const start = await continueGame(player, adventureFrom(screenWith('.P')).game);
  expect((await player.hold(['KeyH'], 10)).player.x).toBe(start.player.x + 4 * BLOCK);
  expect((await player.hold(['KeyL'], seconds(0.9))).player.x).toBeGreaterThan(4 * BLOCK);
  await player.step(1);
  expect((await player.hold(['KeyL'], seconds(1))).player.x).toBe(start.player.x);
});

test('crates fill the bag, I takes the next in hand, and U shoots, bombs and heals', async ({
  page,
  player,
}) => {
  const drawing = screenWith('.Pabc.....Y.....Y');
  const crates = Object.entries({ a: 'potion', b: 'blaster', c: 'bomb' }).map(([mark, kind]) => ({
    kind,
    count: 1,
    place: placeOf(drawing, mark),
  }));
  const play = withDummies(adventureFrom(drawing, { furnishings: { crates } }));
  play.player.wounds = 7;
  await continueGame(player, play.game);
  for (let crate = 0; crate < 3; crate++)
    await player.follow([
      { keys: ['KeyJ'], ticks: 1 },
      { keys: ['KeyD'], ticks: 7 },
      { keys: [], ticks: 12 },
    ]);
  const inHand = page.locator('.in-hand').getByRole('img');
  await expect(inHand).toHaveAccessibleName('potion');

  await player.hold(['KeyI'], 1);
  await expect(inHand).toHaveAccessibleName('blaster');
  expect((await player.hold(['KeyU'], 40)).kills).toBe(1);
  await player.hold(['KeyD'], 40);
  await player.step(10);
  expect((await player.hold(['KeyU'], seconds(1.5))).kills).toBe(2);
  expect(await player.hold(['KeyU'], 1)).toMatchObject({ player: { hp: 9 }, bag: [] });
});

test('a cracked block opens on a secret', async ({ player }) => {
  const drawing = screenWith('.P###');
  const cells = [2, 3].map((column) => ({ column, row: 14 }));
  const secrets = [
    { cracks: [{ ...cells[0], face: -1 }], cells, loot: [{ kind: 'bomb', count: 4, place: cells[1] }] },
  ];
  await continueGame(player, adventureFrom(drawing, { furnishings: { secrets } }).game);
  expect((await player.hold(['KeyJ', 'KeyD'], seconds(1.5))).bag).toEqual([{ kind: 'bomb', count: 4 }]);
  expect((await player.world()).tiles[0].rows[14]).toMatch(/^\.{4}#\./);
});

test('a lever and a plate open gates, and an area springs an ambush', async ({ player }) => {
  const drawing = screenWith('.Pl..1..p....2..a......b');
  const gates = ['1', '2'].map((mark) => ({
    column: placeOf(drawing, mark).column,
    row: 0,
    columns: 1,
    rows: 15,
  }));
  const enemy = { name: 'Lurker', kind: 'purple', home: placeOf(drawing, 'b'), ...enemyStats(0, false) };
  const triggers = [
    ['lever', 'l', { kind: 'openGate', gate: 0 }],
    ['plate', 'p', { kind: 'openGate', gate: 1 }],
    ['area', 'a', { kind: 'ambush', enemy }],
  ].map(([by, mark, deed]) => ({ by, area: cellOf(drawing, mark), script: [{ after: 1, deed }] }));
  await continueGame(player, adventureFrom(drawing, { furnishings: { gates, triggers } }).game);

  expect((await player.hold(['KeyD'], seconds(1))).player.x).toBe(5 * BLOCK - 36);
  await player.hold(['KeyA'], 14);
  await player.hold(['KeyK'], 1);
  expect((await player.hold(['KeyD'], seconds(2))).enemies).toMatchObject([{ name: 'Lurker' }]);
});

for (const kind of ['flyer', 'shooter']) {
  test(`a ${kind} hurts from afar, and can be beaten`, async ({ player }) => {
    await continueGame(
      player,
      adventureFrom(screenWith('....P......Y#'), { enemies: { kind, health: 1 } }).game,
    );
    await player.hold(['KeyD'], 1);
    expect((await player.step(seconds(3))).damageTaken).toBeGreaterThan(0);
    expect((await chase(player, ({ kills }) => kills > 0)).kills).toBe(1);
  });
}

test('a green one steals the delivery, and a blow gets it back', async ({ player }) => {
  await continueGame(player, adventureFrom(screenWith('.PD....G.......Z'), { deliver: ['D'] }).game);
  expect((await player.hold(['KeyK', 'KeyD'], 1)).player.held).toBe('D');
  expect(await player.step(seconds(2))).toMatchObject({ player: { held: null }, items: [] });
  expect((await chase(player, ({ items }) => items.length > 0)).items).toMatchObject([{ name: 'D' }]);
});
