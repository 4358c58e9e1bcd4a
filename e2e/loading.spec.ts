import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Keeps the Worker's messages from the page until `deliver` passes on the next. It says whether there was one. */
function holdWorkerMessages(page) {
  return page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.held = [];
        window.deliver = () => this.dispatchEvent(new MessageEvent('message', { data: held.shift() }));
        this.addEventListener('message', (event) => {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          held.push(event.data);
        });
      }
    };
  });
}

async function openHeld({ page, url }) {
  await holdWorkerMessages(page);
  await page.goto(`${url}?${new URLSearchParams({ ...CLASSIC, automation: 'manual' })}`);
  await page.waitForFunction(() => window.held?.some((message) => 'result' in message));
}

test("the Worker makes the world, and the bar moves only with the Worker's progress", async ({
  page,
  player,
}) => {
  await openHeld(player);
  const bar = page.getByRole('progressbar');
  await expect(bar).toHaveJSProperty('value', 0);
  expect((await player.state()).scene).toBe('Loading');

  const values = await bar.evaluate((element) => held.slice(1).map(() => (deliver(), element.value)));
  expect(new Set(values).size).toBeGreaterThanOrEqual(4);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
  expect(values.at(-1)).toBeLessThan(1);
  expect((await player.state()).scene).toBe('Loading');

  await page.evaluate(() => deliver());
  expect(await player.step(0)).toMatchObject({ scene: 'Level', tick: 0 });
});

test('Esc leaves the Loading screen, and the world that comes late starts nothing', async ({
  page,
  player,
}) => {
  await openHeld(player);
  await player.press('Escape');
  await page.evaluate(() => held.slice().forEach(() => deliver()));
  expect(await player.step(1)).toMatchObject({ scene: 'Menu', hash: '' });
});

test('an error in the Worker is reported with the seed', async ({ page, player, faults }) => {
  await page.addInitScript(() => {
    const broken = URL.createObjectURL(new Blob(['onmessage = () => { throw new Error("planted") }']));
    window.Worker = class extends Worker {
      constructor() {
        super(broken);
      }
    };
  });
  await page.goto(`${player.url}?${new URLSearchParams(CLASSIC)}`);
  await expect(page.getByRole('alert')).toContainText(new RegExp(`planted.*"${CLASSIC.seed}"`));
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('planted')));
});

test('an error in a frame is reported with the seed, and what was saved is kept', async ({
  page,
  player,
  faults,
}) => {
  await player.open();
  await player.open(CLASSIC);
  const saved = await page.evaluate(() => JSON.stringify(localStorage));
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.drawImage = WebGLRenderingContext.prototype.drawArrays = () => {
      throw new Error('planted');
    };
  });
  await expect(page.getByRole('alert')).toContainText(new RegExp(`planted.*"${CLASSIC.seed}"`));
  expect(await page.evaluate(() => JSON.stringify(localStorage))).toBe(saved);
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('planted')]);
});
