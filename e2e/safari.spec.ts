// What Safari and iOS are known to do, against stand-ins in Chromium.
import { tapAudio } from './support/sound/wiretap';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';
import { PHONE, TouchPlayer } from './support/touchPlayer';

test.use(SMALL_WINDOW);

const asWebKit = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' }));

/** Notes whether each event of a type was cancelled, once all the game's listeners have had it. */
async function watchCancelling({ frame }, type) {
  await frame.evaluate((name) => {
    window.heard = [];
    addEventListener(name, (event) => heard.push(event), { capture: true });
  }, type);
  return () => frame.evaluate(() => heard.splice(0).map((event) => event.defaultPrevented));
}

test("in another site's frame, it says that saves will be forgotten, and the export works", async ({
  page,
  hosted,
  site,
  upload,
}) => {
  await asWebKit(page);
  // Another port is another origin, and Chromium leaves such a frame its storage, as WebKit does until it quits.
  [hosted.hostname, hosted.url] = ['127.0.0.1', site.url];
  hosted.port = new URL(upload.url).port;
  await hosted.open(CLASSIC);
  const warning = hosted.frame.locator('.short-storage');
  await expect(hosted.frame.getByRole('status')).toContainText('forgets your saves');
  await expect(warning).toBeHidden();
  await hosted.press('Escape');
  await expect(warning).toBeVisible();

  await hosted.openMenu({ mode: 'none' });
  await expect(hosted.frame.locator('.short-storage')).toBeVisible();
  await hosted.choose('Records and saved data');
  const [download] = await Promise.all([page.waitForEvent('download'), hosted.choose('Export')]);
  expect(download.suggestedFilename()).toMatch(/\.json$/);
});

test('it does not say so on a page of its own, or in another browser', async ({ page, hosted, unframed }) => {
  await hosted.openMenu({ mode: 'none' });
  expect(await hosted.frame.getByText('forgets your saves').count()).toBe(0);
  await asWebKit(page);
  await unframed.openMenu({ mode: 'none' });
  expect(await page.getByText('forgets your saves').count()).toBe(0);
});

test('Esc is cancelled, in a field too, so that it does not leave the full screen', async ({ hosted }) => {
  await hosted.openMenu({ mode: 'none' });
  await hosted.choose('Seed');
  const cancelled = await watchCancelling(hosted, 'keydown');
  await hosted.press('Escape', 'Escape');
  expect(await cancelled()).toEqual([true, true]);
});

test.describe('back from another app', () => {
  test.use({ listens: true });

  test('a sound clock that stands still is started again, with no input', async ({ page, hosted }) => {
    await page.addInitScript(tapAudio, false);
    await hosted.open(CLASSIC);
    await hosted.press('KeyZ');
    const notes = () => hosted.frame.evaluate(() => wiretap.starts.length);
    await expect.poll(notes).toBeGreaterThan(0);

    await hosted.frame.evaluate(async () => {
      const { context } = wiretap;
      const hide = (value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      };
      hide(true);
      await context.suspend();
      Object.defineProperty(context, 'currentTime', { value: context.currentTime, configurable: true });
      hide(false);
      // Only a suspension that comes after the return frees the clock.
      context.suspend = () => (delete context.currentTime, AudioContext.prototype.suspend.call(context));
      window.frozenAt = context.currentTime;
    });
    await expect
      .poll(() => hosted.frame.evaluate(() => wiretap.context.currentTime - frozenAt))
      .toBeGreaterThan(0.5);
    const before = await notes();
    await expect.poll(notes).toBeGreaterThan(before);
  });
});

test.describe('on an iPhone', () => {
  test.use(PHONE);

  test('a seed is not corrected, and the settings mention the silent switch', async ({ hosted }) => {
    await hosted.openMenu({ mode: 'none' });
    const field = hosted.frame.getByRole('textbox', { name: 'Seed' });
    expect(await field.getAttribute('autocorrect')).toBe('off');
    await hosted.frame.getByRole('menuitem', { name: 'Settings' }).tap();
    await expect(hosted.frame.getByRole('dialog')).toContainText('silent switch');
  });

  test('a touch on a button or in the Arena is cancelled, so that no magnifier comes', async ({ hosted }) => {
    await hosted.open({ ...CLASSIC, mode: 'arena' });
    const fingers = await TouchPlayer.of(hosted);
    const cancelled = await watchCancelling(hosted, 'touchstart');
    await fingers.holdOnly(['Boost']);
    await fingers.put('steering', { x: 400, y: 250 });
    await expect.poll(() => hosted.frame.evaluate(() => heard.length)).toBe(2);
    expect(await cancelled()).toEqual([true, true]);
  });
});
