import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const RESTARTS = 12;

/** Sums a measure over the objects of one kind that a collection of garbage leaves in the page. */
async function sumOver(browser, prototype, measure) {
  const objectGroup = 'census';
  const { result } = await browser.send('Runtime.evaluate', { expression: prototype, objectGroup });
  const { objects } = await browser.send('Runtime.queryObjects', {
    prototypeObjectId: result.objectId,
    objectGroup,
  });
  const sum = await browser.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: `function () { return this.reduce((sum, it) => sum + (${measure})(it), 0); }`,
    returnByValue: true,
  });
  await browser.send('Runtime.releaseObjectGroup', { objectGroup });
  return sum.result.value;
}

/** Phaser keeps an emitter's listeners in `_events`, alone or in lists. */
const phaserListeners = (it) =>
  Object.hasOwn(it, '_eventsCount') ? Object.values(it._events).flat().length : 0;

async function census(player) {
  const { page } = player;
  await player.step(0);
  // With a clock that stands still, one frame has time to paint every loaded tile.
  await page.evaluate(async () => {
    const now = performance.now();
    performance.now = () => now;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    delete performance.now;
  });
  const browser = await page.context().newCDPSession(page);
  const inPhaser = await sumOver(browser, 'Object.prototype', phaserListeners);
  const { result } = await browser.send('Runtime.evaluate', {
    expression: `[window, document].flatMap((it) => Object.values(getEventListeners(it)).flat()).length`,
    includeCommandLineAPI: true,
  });
  const { textures } = await player.state();
  return { textures, inPhaser, inPage: result.value, elements: await page.locator('*').count() };
}

async function restart(player) {
  await player.press('Escape');
  await player.choose('End the game');
  await player.choose('Retry');
  await player.step(0);
}

async function restartByTheMenu(player) {
  await player.press('Escape');
  await player.choose('End the game');
  await player.choose('Menu');
  await player.choose('Intro');
  await player.step(0);
  await player.press('Escape');
  await player.choose('Menu');
  await player.choose('Seed');
  await player.page.keyboard.insertText(`?${new URLSearchParams(CLASSIC)}`);
  await player.press('Enter');
  await player.step(0);
}

test('many restarts and changes of screen hold as many textures and listeners as one', async ({ player }) => {
  await player.open(CLASSIC);
  await restartByTheMenu(player);
  await restart(player);
  const afterOne = await census(player);
  expect(Math.min(...Object.values(afterOne))).toBeGreaterThan(0);

  for (let count = 1; count <= RESTARTS; count++)
    await (count % 5 === 0 ? restartByTheMenu : restart)(player);
  expect(await census(player)).toEqual(afterOne);
});
