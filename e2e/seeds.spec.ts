import { Rehearsal } from '../scripts/rehearsal';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { openWithSave } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, permissions: ['clipboard-read', 'clipboard-write'] });

async function selectClassic(player) {
  await player.select('Mode');
  await expect(async () => {
    await player.press('ArrowRight');
    expect(await player.page.locator('[aria-current=true]').textContent()).toContain('Classic');
  }).toPass({ intervals: [0] });
}

async function paste(player, text) {
  await player.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await player.press('ControlOrMeta+KeyV');
}

test('a typed seed starts its game, whatever its case and spacing', async ({ page, player }) => {
  await openWithSave(player, {});
  await selectClassic(player);
  await player.choose('Seed');
  await page.keyboard.type('  Wide  SAND ');
  await player.press('Enter');
  const { hash } = Rehearsal.of({ seed: 'widesand', mode: 'classic' });
  expect(await player.step(0)).toMatchObject({ scene: 'Level', mode: 'classic', seed: 'wide sand', hash });
});

test('the mode and a typed seed are still there after a look at the records', async ({ page, player }) => {
  await openWithSave(player, {});
  await selectClassic(player);
  await player.choose('Seed');
  await page.keyboard.type(sampleSeed(0));
  await player.choose('Records');
  await player.choose('Back');
  await player.choose('Play');
  expect(await player.step(0)).toMatchObject({ mode: 'classic', seed: sampleSeed(0) });
});

// One test, as all pages share the clipboard.
test('a pasted link gives its seed and mode, and so does the line from the Stats', async ({
  page,
  player,
}) => {
  const game = { scene: 'Level', mode: 'classic', seed: '赤い 狐' };
  await openWithSave(player, {});
  await paste(
    player,
    `Try this (${player.url}?${new URLSearchParams({ seed: game.seed, mode: 'classic' })}).`,
  );
  await player.choose('Play');
  expect(await player.step(0)).toMatchObject(game);

  await player.endGame();
  const line = await page.locator('.share').textContent();
  await player.press('Escape');
  await paste(player, line);
  await player.choose('Play');
  expect(await player.step(0)).toMatchObject(game);
});

test('a typed seed that is too long is refused, and kept to be mended', async ({ page, player }) => {
  await openWithSave(player, {});
  await player.choose('Seed');
  await page.keyboard.insertText('x'.repeat(65));
  await player.press('Enter');
  await expect(page.getByRole('alert')).toContainText('the limit is 64 characters');
  await expect(page.getByRole('textbox', { name: 'Seed' })).toHaveValue('x'.repeat(65));
  expect((await player.state()).scene).toBe('Menu');
});

test('a bad link opens the Menu with a message that names the cause', async ({ page, player }) => {
  const cases = [
    [{ seed: 'x'.repeat(65) }, 'too long: the limit is 64 characters'],
    [{ seed: ' ' }, 'The seed is empty'],
    [{ seed: 'fox\u0000' }, 'not text'],
    [{ seed: 'fox', mode: 'chess' }, 'no mode "chess"'],
    [{ mode: '<b>'.repeat(500) }, 'no mode "<b><b>'],
    [{ seed: 'fox', hero: '<b>mario' }, 'no hero "<b>mario". The heroes are lamplighter, sapper'],
    [{ seed: 'fox', renderer: 'vulkan' }, 'no renderer "vulkan"'],
  ];
  for (const [query, message] of cases) {
    await player.openMenu(query);
    expect((await player.state()).scene).toBe('Menu');
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('alert')).toBeInViewport({ ratio: 0.99 });
  }
});

test('Watch lets the autopilot win a seed, whatever keys are down', async ({ page, player }) => {
  const rehearsal = Rehearsal.of(CLASSIC);
  rehearsal.autopilotUntil(({ state }) => state.outcome);
  await openWithSave(player, {});
  await selectClassic(player);
  await player.choose('Seed');
  await page.keyboard.type(CLASSIC.seed);
  await player.choose('Watch');

  const end = await player.hold(['KeyA'], rehearsal.game.state.tick);
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'won', hash: rehearsal.hash });
  await expect(page.getByRole('heading')).toContainText('autopilot');
});
