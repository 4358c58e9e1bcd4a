// The game looks the same, whatever the browser is set to do to pages.
import { launchOptions } from '../scripts/chromium';
import { Player } from './support/player';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';
import { textBoxes, tolerant } from './support/textBoxes';
import { settle } from './support/tour';

test.use(SMALL_WINDOW);

test('neither a high-contrast theme nor a forced dark mode changes a pixel', async ({ page, player }) => {
  await player.open(CLASSIC);
  await player.press('Escape');
  await settle(player);
  const picture = async () =>
    (await page.screenshot({ style: 'canvas { visibility: hidden }' })).toString('base64');
  const plain = await picture();

  await page.emulateMedia({ forcedColors: 'active' });
  expect.soft((await picture()) === plain, 'forced colours').toBe(true);
  // A browser that darkens pages also asks them for a dark look.
  await page.emulateMedia({ forcedColors: 'none', colorScheme: 'dark' });
  await (await player.devtools()).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect.soft((await picture()) === plain, 'forced dark mode').toBe(true);
  // The Dark Reader extension leaves a page alone that has this.
  await expect(page.locator('meta[name=darkreader-lock]')).toHaveCount(1);
});

test('a minimum font size of 20 px moves no text', async ({ playwright, player, site }) => {
  async function layouts(visitor) {
    const boxes = [];
    const look = async () =>
      boxes.push(...(await settle(visitor).then(() => visitor.page.evaluate(textBoxes))));
    await visitor.open();
    await look();
    await visitor.press('Escape');
    await visitor.open({ ...CLASSIC, mode: '2048' });
    await look();
    await visitor.open({ ...CLASSIC, mode: 'arena' });
    await visitor.press('Escape');
    await visitor.choose('Settings');
    await look();
    return boxes;
  }
  const { executablePath, args } = launchOptions();
  const browser = await playwright.chromium.launch({
    executablePath,
    args: [...args, '--disable-gpu', '--blink-settings=minimumFontSize=20'],
  });
  try {
    const page = await browser.newPage(SMALL_WINDOW);
    const [plain, large] = await Promise.all([layouts(player), layouts(new Player(page, site.url))]);
    expect(await page.evaluate(() => getComputedStyle(document.body).fontSize)).toBe('20px');
    expect(plain.length).toBeGreaterThan(50);
    expect(large).toEqual(tolerant(plain));
  } finally {
    await browser.close();
  }
});
