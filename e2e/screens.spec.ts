import { sampleSeed } from '../tests/support/sharedWorlds';
import { READABLE } from '../tests/support/sight';
import { textContrasts } from './support/contrast';
import { layoutFaults } from './support/layoutFaults';
import { expect, test } from './support/test';
import { PHONE } from './support/touchPlayer';
import { expectSoundLayouts, settle, touchAside, TOURS } from './support/tour';

/** The overlay is laid out alike in every window of this shape, so one size stands for 800×450 and 1920×1080. */
test.describe('by keys', () => {
  for (const [name, tour] of Object.entries(TOURS))
    test(`${name}: every text has 4.5:1 contrast, and none is cut off or over another`, async ({
      page,
      player,
    }) => {
      await tour(player, sampleSeed(4), async (caption, within) => {
        await settle(player);
        const texts = await textContrasts(page, within);
        expect(texts.length, caption).toBeGreaterThan(0);
        expect
          .soft(
            texts.filter(({ ratio }) => ratio < READABLE),
            caption,
          )
          .toEqual([]);
        expect.soft(await page.evaluate(layoutFaults, false), caption).toEqual([]);
      });
    });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [name, tour] of Object.entries(TOURS))
    test(`${name}: menus fill it either way up, texts are whole and targets suit a thumb`, async ({
      page,
      player,
    }) => {
      await tour(player, sampleSeed(4), async (caption) => {
        await page.setViewportSize(PHONE.viewport);
        await touchAside(player);
        await settle(player);
        const isPlay = (await player.state()).scene === 'Level' && !(await page.locator('.dialog').count());
        if (isPlay) expect.soft(await page.evaluate(layoutFaults), caption).toEqual([]);
        else await expectSoundLayouts(player, caption);
        await page.setViewportSize(PHONE.viewport);
      });
    });

  test('the platformer asks for it to be turned', async ({ page, player }) => {
    await player.open({ seed: sampleSeed(4), mode: 'adventure' });
    await expect(page.locator('.turn')).toBeHidden();
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page.locator('.turn')).toBeVisible();
  });
});
