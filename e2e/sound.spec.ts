// Sound in the upload, under all that a browser may do to it.
import { tapAudio } from './support/sound/wiretap';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, listens: true });

/** It does nothing in the game, but is an input. */
const IDLE_KEY = 'KeyZ';
/** Oscillators and noises: more than the band starts on any one beat. */
const DOWNBEAT = 30;

const stateOf = ({ frame }) => frame.evaluate(() => wiretap.context?.state);
const startsOf = ({ frame }) => frame.evaluate(() => wiretap.starts);
const levelOf = ({ frame }) => frame.evaluate(() => wiretap.level());
const expectSound = (player) => expect.poll(() => levelOf(player)).toBeGreaterThan(0.01);

async function jumpAbout(player) {
  for (const keys of [['KeyW'], [], ['KeyJ'], ['KeyW'], []]) await player.hold(keys, 30);
}

async function expectToStartAtNextInput(player) {
  const before = await startsOf(player);
  await jumpAbout(player);
  await player.frame.evaluate(() => (wiretap.isBlocked = false));
  await player.step(1);
  expect(await stateOf(player)).toBe('suspended');
  expect(await startsOf(player)).toEqual(before);

  await player.press(IDLE_KEY);
  await expect.poll(async () => (await startsOf(player)).length).toBeGreaterThan(before.length);
  await expectSound(player);
  const starts = (await startsOf(player)).slice(before.length);
  const crowds = starts.map((time) => starts.filter((other) => other >= time && other < time + 0.05).length);
  expect(Math.max(...crowds)).toBeLessThan(DOWNBEAT);
}

test('sound that is blocked, and later interrupted, starts at the next input with no burst of old notes', async ({
  page,
  hosted,
}) => {
  await page.addInitScript(tapAudio, true);
  await hosted.open(CLASSIC);
  await expectToStartAtNextInput(hosted);

  await hosted.frame.evaluate(() => wiretap.context.suspend().then(() => (wiretap.isBlocked = true)));
  await expectToStartAtNextInput(hosted);
});

test('a hidden tab is silent until it is shown again, and M silences a shown one', async ({
  page,
  hosted,
}) => {
  const hide = (hidden) =>
    hosted.frame.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.addInitScript(tapAudio, false);
  await hosted.open(CLASSIC);
  await hosted.press(IDLE_KEY);
  await expectSound(hosted);

  await hide(true);
  await expect.poll(() => stateOf(hosted)).toBe('suspended');
  await hide(false);
  await expect.poll(() => stateOf(hosted)).toBe('running');

  await hosted.press('KeyM');
  await expect.poll(() => levelOf(hosted)).toBeLessThan(0.001);
  await hosted.press('KeyM');
  await expectSound(hosted);
});

test('a browser that refuses an audio context still plays', async ({ page, hosted }) => {
  await page.addInitScript(() => {
    window.refusals = 0;
    window.AudioContext = function () {
      window.refusals++;
      throw new DOMException('', 'NotAllowedError');
    };
  });
  const start = await hosted.open(CLASSIC);
  await hosted.press('KeyM', 'KeyM');
  expect((await hosted.hold(['KeyW'], 5)).player.y).toBeLessThan(start.player.y);
  expect(await hosted.frame.evaluate(() => refusals)).toBeGreaterThan(0);
});

test('the nodes of notes and effects are let go once they have sounded', async ({ page, unframed }) => {
  const nodes = { made: 0, freed: 0 };
  const devTools = await page.context().newCDPSession(page);
  devTools.on('WebAudio.audioNodeCreated', () => nodes.made++);
  devTools.on('WebAudio.audioNodeWillBeDestroyed', () => nodes.freed++);
  await unframed.open(CLASSIC);
  await devTools.send('WebAudio.enable');
  await jumpAbout(unframed);
  await expect.poll(() => nodes.made).toBeGreaterThan(150);

  await unframed.press('KeyM');
  // The mixer and the echo stay.
  await expect.poll(() => page.requestGC().then(() => nodes.made - nodes.freed)).toBeLessThan(25);
});
