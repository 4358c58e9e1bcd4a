import { suspend } from '../src/platform/storage/suspendedGame';
import { adventureFrom } from '../tests/adventure/arenas';
import { openWithSave, screenWith, storedSave } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, ownWorker: true });

const REPORT = new RegExp(`planted.*"${CLASSIC.seed}"`);

function breakWorker() {
  const broken = URL.createObjectURL(new Blob(['onmessage = () => { throw new Error("planted") }']));
  window.Worker = class extends Worker {
    constructor() {
      super(broken);
    }
  };
}

test('a job that fails in the Worker is not blamed on the game that was being continued', async ({
  page,
  player,
  faults,
}) => {
  await page.addInitScript(() => {
    Worker.prototype.postMessage = function ({ id, name }) {
      const data = { id, failure: 'planted' };
      if (name === 'leaps') setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
    };
  });
  await openWithSave(player, {
    suspended: [suspend(adventureFrom(screenWith('.P')).wait(1).game, 'adventure')],
  });
  await player.choose('Continue');
  await expect(page.locator('.crash')).toContainText('planted');
  await expect(page.getByText('damaged')).toBeHidden();
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('planted')));
});

test('an error in the Worker is reported with the seed', async ({ page, hosted, faults }) => {
  await page.addInitScript(breakWorker);
  await hosted.visit(CLASSIC);
  await expect(hosted.frame.getByRole('alert')).toContainText(REPORT);
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('planted')));
});

test('an error in a frame is reported with the seed, and what was saved is kept', async ({
  page,
  unframed,
  faults,
}) => {
  await unframed.open({ ...CLASSIC, mode: 'adventure' });
  const saved = await storedSave(unframed);
  expect(JSON.parse(saved).suspended[0].seed).toBe(CLASSIC.seed);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.drawImage = WebGLRenderingContext.prototype.drawArrays = () => {
      throw new Error('planted');
    };
  });
  await expect(page.getByRole('alert')).toContainText(REPORT);
  expect(await storedSave(unframed)).toBe(saved);
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('planted')]);
});

test('a page that may not start a Worker says so, and does not load for ever', async ({
  page,
  hosted,
  faults,
}) => {
  await page.route('**/index.html?*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'Content-Security-Policy': "worker-src 'none'" },
    });
  });
  await hosted.visit(CLASSIC);
  await expect(hosted.frame.getByRole('alert')).toContainText('not allowed to start a Worker');
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('start a Worker')]);
});

test('what a browser or an extension throws into the page is not reported', async ({
  page,
  unframed,
  faults,
}) => {
  await unframed.openMenu({ mode: 'none' });
  await page.addScriptTag({ content: 'Promise.reject(new Error("foreign")); window.foreign.wallet = 1' });
  await expect.poll(() => faults.length).toBe(2);
  faults.length = 0;
  expect(await page.getByText('Something broke').count()).toBe(0);
});
