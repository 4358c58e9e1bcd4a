// What the page shows of the Adventure's moves. Their rules are in tests/adventure/moves.test.ts.
import { BLOCK, seconds } from '../src/engine/core/units';
import { adventureFrom } from '../tests/adventure/arenas';
import { continueGame, screenWith } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

test('H dashes, L goes back, I takes the next in hand, and U uses it', async ({ page, player }) => {
  const bag = ['potion', 'blaster', 'bomb'].map((kind) => ({ kind, count: 1 }));
  const start = await continueGame(player, adventureFrom(screenWith('.P'), { bag }).game);
  expect((await player.hold(['KeyH'], 10)).player.x).toBe(start.player.x + 4 * BLOCK);
  expect((await player.hold(['KeyL'], seconds(1))).player.x).toBe(start.player.x);

  const inHand = page.locator('.in-hand').getByRole('img');
  await expect(inHand).toHaveAccessibleName('potion');
  await player.hold(['KeyI'], 1);
  await expect(inHand).toHaveAccessibleName('blaster');
  await player.hold(['KeyU'], 20);
  await player.step(30);
  await player.hold(['KeyU'], 20);
  expect((await player.step(seconds(1.2))).bag).toEqual([{ kind: 'potion', count: 1 }]);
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
