import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const LACKS = {
  'Firefox 124': () => delete Intl.Segmenter,
  'Safari 16.4': () => (CSS.supports = (condition) => !condition.includes('&')),
};

for (const [name, lack] of Object.entries(LACKS)) {
  test(`a browser like ${name} is told that it is too old, and the game does not start`, async ({
    page,
    unframed,
  }) => {
    await page.addInitScript(lack);
    // A page that stops itself never sends `load`.
    await page.goto(unframed.linkTo(CLASSIC), { waitUntil: 'commit' });
    await page.waitForFunction(() => document.readyState === 'complete');
    await expect(page.getByRole('alert')).toContainText('Safari 16.5, Chrome 112, Firefox 125');
    expect(await page.evaluate(() => 'randioRules' in window)).toBe(false);
  });
}
