import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const ROUNDS = 5;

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
  const { frame } = player;
  await player.step(0);
  // With a clock that stands still, one frame has time to paint every loaded tile.
  await frame.evaluate(async () => {
    const now = performance.now();
    performance.now = () => now;
    for (let shown = 0; shown < 3; shown++) await new Promise(requestAnimationFrame);
    delete performance.now;
  });
  const browser = await player.devtools();
  const inPhaser = await sumOver(browser, 'Object.prototype', phaserListeners);
  const { result } = await browser.send('Runtime.evaluate', {
    expression: `[window, document].flatMap((it) => Object.values(getEventListeners(it)).flat()).length`,
    includeCommandLineAPI: true,
  });
  const { textures } = await player.state();
  return { textures, inPhaser, inPage: result.value, elements: await frame.locator('*').count() };
}

async function playFromMenu(player, mode) {
  await player.choose('Seed');
  await player.page.keyboard.insertText(`?${new URLSearchParams({ ...CLASSIC, mode })}`);
  await player.press('Enter');
}

async function retry(player) {
  await player.endGame();
  await player.choose(/Retry|Play again/);
}

const switchTo = (mode) => async (player) => {
  await player.endGame();
  await player.press('Escape');
  await playFromMenu(player, mode);
};

const pressAndChoose = (key, label) => async (player) => {
  await player.press(key);
  await player.choose(label);
};

async function leaveIntroForClassic(player) {
  await pressAndChoose('Escape', 'Menu')(player);
  await playFromMenu(player, 'classic');
}

/** Ten starts of a game, each with the screen that it leads to. They begin and end in a Classic game. */
const ROUND = [
  ['Level', switchTo('adventure')],
  ['Arena', switchTo('arena')],
  ['Arena', retry],
  ['Puzzle', switchTo('2048')],
  ['Puzzle', pressAndChoose('KeyX', 'New game')],
  ['Puzzle', pressAndChoose('Escape', 'New game')],
  ['Intro', pressAndChoose('KeyQ', 'Intro')],
  ['Level', leaveIntroForClassic],
  ['Level', retry],
  ['Level', retry],
];

async function goRound(player) {
  for (const [scene, start] of ROUND) {
    await start(player);
    expect((await player.step(0)).scene).toBe(scene);
  }
}

test('fifty restarts and changes of mode hold as many textures and listeners as the first of each', async ({
  hosted,
}) => {
  test.slow();
  await hosted.open(CLASSIC);
  await goRound(hosted);
  const afterOne = await census(hosted);
  expect(Math.min(...Object.values(afterOne))).toBeGreaterThan(0);

  for (let round = 1; round < ROUNDS; round++) await goRound(hosted);
  expect(await census(hosted)).toEqual(afterOne);
});
