import { pressOnTime } from '../scripts/bench/table/plan';
import { Rehearsal } from '../scripts/rehearsal';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, ownWorker: true });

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

async function openHeld(player, automation = 'manual') {
  await holdWorkerMessages(player.page);
  await player.visit({ ...CLASSIC, automation });
  await player.frame.waitForFunction(() => window.held?.some((message) => 'result' in message));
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
  // `step` would wait for the Menu's own world, which is held too.
  for (let frame = 0; frame < 3; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await player.state()).toMatchObject({ scene: 'Menu', hash: '' });
});

test('a player who leaves while the world is made finds it paused', async ({ page, player }) => {
  await openHeld(player, '');
  await page.evaluate(() => {
    dispatchEvent(new Event('blur'));
    held.slice().forEach(() => deliver());
  });
  await expect(page.getByRole('dialog')).toContainText('Paused');
  expect(await player.state()).toMatchObject({ scene: 'Level', paused: true, tick: 0 });
});

test('a host page that hands over the focus while the world is made does not pause it', async ({
  page,
  hosted,
}) => {
  await openHeld(hosted, '');
  await hosted.frame.getByRole('progressbar').waitFor();
  await hosted.frame.evaluate(() => addEventListener('focus', () => (window.isBack = true)));
  await page.focus('iframe');
  await hosted.frame.waitForFunction(() => window.isBack);
  await hosted.frame.evaluate(() => held.slice().forEach(() => deliver()));
  await hosted.frame.waitForFunction(() => randio.state().tick > 0 || randio.state().paused);
  expect((await hosted.state()).paused).toBe(false);
});

test("an Adventure's link gives the Worker no job until its camp is on screen", async ({ page, player }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      postMessage() {
        window.firstJobIn ??= window.randio?.state().scene ?? 'no scene';
      }
    };
  });
  await player.open({ ...CLASSIC, mode: 'adventure' });
  expect(await page.evaluate(() => window.firstJobIn)).toBe('Level');
});

test('the wipe at a door is timed from that door, however long the old world takes to clear away', async ({
  page,
  player,
}) => {
  const link = { ...CLASSIC, mode: 'adventure' };
  const rehearsal = Rehearsal.of(link);
  rehearsal.autopilotUntil(({ world }) => !world.camp);
  await pressOnTime(player, rehearsal.takeSteps());
  await page.addInitScript(() => {
    new MutationObserver(() => {
      const [wipe] = document.querySelector('.curtain.closing')?.getAnimations() ?? [];
      if (wipe) window.times ??= { began: wipe.startTime, door: document.timeline.currentTime };
    }).observe(document, { subtree: true, attributeFilter: ['class'] });
  });
  await player.visit({ ...link, automation: '' });
  await page.waitForFunction(() => window.times);
  const { began, door } = await page.evaluate(() => window.times);
  expect(began).toBeCloseTo(door, 0);
  expect(await player.reach('Level')).toMatchObject({ world: 1 });
});
