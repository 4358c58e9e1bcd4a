// `npm run package` takes the store's pictures. Here each of their scenes only has to come off, in a small window.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { COVER_TAKE, coverOf } from '../scripts/promo/animatedCover';
import { COVER, shootCover } from '../scripts/promo/cover';
import { Darkroom, photograph } from '../scripts/promo/darkroom';
import { film } from '../scripts/promo/film';
import { PAGE_HTML } from '../scripts/promo/pageText';
import { SCENES, SCREENSHOTS } from '../scripts/promo/shots';
import { CONTENT } from '../src/content/content';
import { seconds } from '../src/engine/core/units';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

for (const name of SCREENSHOTS) {
  test(`the store's ${name} scene can be photographed`, async ({ page, unframed }) => {
    await SCENES[name](unframed);
    expect(await sharp(await photograph(page)).metadata()).toMatchObject(SMALL_WINDOW.viewport);
  });
}

test("the store's cover is put together", async ({ browser, upload }) => {
  expect(await sharp(await shootCover(new Darkroom(browser, upload.url))).metadata()).toMatchObject(COVER);
});

test('the animated cover loops through a chain at the speed of the game', async ({ page, unframed }) => {
  const frames = await film(unframed, { ...COVER_TAKE, frames: 3 });
  await expect(page.locator('.chain')).toBeVisible();
  expect(new Set(frames.map((frame) => frame.toString('base64'))).size).toBe(3);

  const { delay, ...gif } = await sharp(await coverOf(frames)).metadata();
  expect(gif).toMatchObject({ ...COVER, format: 'gif', pages: 3, loop: 0 });
  expect(delay.reduce((sum, time) => sum + time)).toBe((1000 * COVER_TAKE.length) / seconds(1));
});

test("the store's text is HTML that names the browsers, the authors and what the game holds", async ({
  page,
}) => {
  await page.setContent(PAGE_HTML);
  await expect(page.getByRole('row', { name: /^Run/ })).toContainText('←');
  const text = await page.locator('body').innerText();
  const [browsers] = readFileSync('docs/browsers.md', 'utf8').match(
    /Safari [\d.]+, Chrome \d+ or Firefox \d+/,
  );
  const boons = CONTENT.boons.all.filter(({ isRetired }) => !isRetired);
  for (const words of [browsers, 'written by AI models', `${boons.length} boons`])
    expect(text).toContain(words);
  expect(text).not.toMatch(/\*\*|##|\|/);
});
