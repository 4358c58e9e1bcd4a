import { range } from '../src/engine/core/lists';
import { NEW_PUZZLE_SAVE, ROUNDS_KEPT } from '../src/games/2048/puzzleSave';
import { STANDARD, startRound } from '../src/games/2048/rules/round';
import { boardFrom } from '../tests/puzzle/boards';
import { saveItem } from './support/staging';
import { expect, test } from './support/test';
import { PHONE, TouchPlayer } from './support/touchPlayer';
import { expectSoundLayouts } from './support/tour';

const UPRIGHT = { width: 390, height: 844 };
test.use({ ...PHONE, viewport: UPRIGHT });

const NEARLY_WON = {
  ...startRound('near', STANDARD),
  moves: 900,
  score: 20_180,
  board: boardFrom('1024 1024 . .\n . . . .\n . . . .\n . . . .'),
};

test('2048 fills a phone either way up, and a swipe counts wherever it starts', async ({ page, player }) => {
  // With the shelf full, a new board has two notes.
  const rounds = range(ROUNDS_KEPT).map((index) => ({ ...NEARLY_WON, id: String(index) }));
  await page.addInitScript(
    ({ name, value }) => localStorage.setItem(name, value),
    saveItem({ puzzle: { ...NEW_PUZZLE_SAVE, rounds } }),
  );
  await player.open({ mode: '2048', seed: 'scenario' });
  const touch = await TouchPlayer.of(player);
  await touch.swipe({ x: 4, y: 4 }, { x: 0, y: 60 });
  await touch.swipe(await touch.middleOf(touch.button('Quit')), { x: -30, y: 0 });
  await touch.swipe({ x: 386, y: 840 }, { x: 0, y: -60 });
  expect(await player.state()).toMatchObject({ scene: 'Puzzle', tick: 3 });
  // `settle` would end its stay.
  await page.addStyleTag({ content: '.note { animation: none !important }' });
  await expect(page.locator('.unsaved')).toBeVisible();
  await expectSoundLayouts(player, 'the board');

  await touch.button('Menu').tap();
  await page.getByRole('menuitem', { name: 'Size' }).locator('.more').tap();
  await expectSoundLayouts(player, 'the menu');
  await page.getByRole('menuitem', { name: 'Save this board' }).tap();
  await page.getByRole('dialog', { name: 'Make room' }).waitFor();
  await expectSoundLayouts(player, 'the longest question');

  await player.open({ mode: '2048', seed: NEARLY_WON.seed });
  await touch.button('Solver').tap();
  await touch.button('Take it').waitFor();
  await expectSoundLayouts(player, 'a solver');

  await player.open({ mode: '2048', seed: NEARLY_WON.seed });
  await touch.swipe({ x: 200, y: 200 }, { x: -60, y: 0 });
  await page.getByRole('menu').waitFor();
  await expectSoundLayouts(player, 'the ending');
});

test('the Arena fills a phone either way up, and gives the next screen its own shape back', async ({
  page,
  player,
}) => {
  await player.open({ mode: 'arena', seed: 'steering' });
  const touch = await TouchPlayer.of(player);
  await touch.button('Boost').waitFor();
  await expectSoundLayouts(player, 'play');
  await touch.button('Pause').tap();
  await expectSoundLayouts(player, 'the pause');
  await page.getByRole('menuitem', { name: 'Settings' }).tap();
  await expectSoundLayouts(player, 'the Settings');
  await player.press('Escape', 'Escape');
  await player.endGame();
  await page.getByRole('heading').tap();
  await expectSoundLayouts(player, 'the results');

  await player.press('Escape');
  await player.select('Mode');
  while (!(await page.getByRole('menuitem', { name: /^Mode/ }).textContent()).includes('Classic'))
    await player.press('ArrowLeft');
  await player.choose('Play');
  expect((await player.step(0)).scene).toBe('Level');
  const canvas = page.locator('.stage > canvas');
  const { width, height } = await canvas.boundingBox();
  expect(width / height).toBeCloseTo(16 / 9);
  expect(await canvas.evaluate((it) => it.width / it.height)).toBeCloseTo(16 / 9);
});
