// From asking for a page to the end of the first frame in which a held key has moved the player.
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../../src/engine/core/lists';
import { judge, median, sum } from '../measure';
import { newPlayer, WATCHED } from './pages';

const SEEDS = range(9).map((index) => `opening${index + 1}`);
const INTRO_TO_BARE = 1.5;
const LINK_TO_BARE = 3.5;

/** Right and jump: a Classic world may start at a wall. */
const HELD = ['KeyD', 'KeyW'];

/** ms between the repeats of a held key. */
const KEY_REPEAT = 33;

/** ms after which a page is given up. */
const PATIENCE = 60_000;

/** The browser is at rest once it uses under this share of a core for so many ms. */
const REST = { share: 0.1, time: 200 };

export async function benchOpening({ browser, sites }) {
  const rounds = [];
  // They take turns, so that whatever else the machine is doing weighs on all.
  for (const seed of SEEDS) {
    rounds.push({
      bare: await timeOpening(browser, sites.bare, {}, untilUp),
      intro: await timeOpening(browser, sites.game, WATCHED, untilMoved),
      adventure: await timeOpening(browser, sites.game, { ...WATCHED, seed }, untilMoved),
      classic: await timeOpening(browser, sites.game, { ...WATCHED, seed, mode: 'classic' }, untilMoved),
    });
  }
  const timeOf = (page) => median(rounds.map((round) => round[page]));
  const compare = (title, page, most) =>
    judge(
      `${title} ${timeOf(page).toFixed(0)} ms, bare Phaser's first frame ${timeOf('bare').toFixed(0)} ms`,
      timeOf(page) / timeOf('bare'),
      most,
    );
  compare('The player moves in the Intro after', 'intro', INTRO_TO_BARE);
  compare("The player moves from an Adventure's link after", 'adventure', LINK_TO_BARE);
  compare('The player moves from a Classic link after', 'classic', LINK_TO_BARE);
}

async function timeOpening(browser, url, query, until) {
  const player = await newPlayer(browser, url);
  const { page } = player;
  await page.addInitScript(`window.opened = (${until})()`);
  await untilAtRest(browser);
  await page.goto(player.linkTo(query), { waitUntil: 'commit' });
  let time;
  const opened = page.evaluate(() => window.opened).then((it) => (time = it));
  for (const deadline = Date.now() + PATIENCE; time === undefined;) {
    if (Date.now() > deadline) throw new Error(`Nothing moved at ${page.url()}`);
    await Promise.all(HELD.map((key) => page.keyboard.down(key)));
    await Promise.race([opened, sleep(KEY_REPEAT)]);
  }
  await page.close();
  return time;
}

/** A new window goes on starting up for a while, which is no part of opening a page. */
async function untilAtRest(browser) {
  const devTools = await browser.newBrowserCDPSession();
  const timeUsed = async () =>
    1000 * sum((await devTools.send('SystemInfo.getProcessInfo')).processInfo, (it) => it.cpuTime);
  for (let isBusy = true; isBusy;) {
    const before = await timeUsed();
    await sleep(REST.time);
    isBusy = (await timeUsed()) - before > REST.share * REST.time;
  }
  await devTools.detach();
}

async function untilUp() {
  window.observe = () => window.isUp;
  for (;;) {
    const { seen, ended } = await nextFrame();
    if (seen) return ended;
  }
}

async function untilMoved() {
  window.observe = () => window.randio?.playerDrawnAt();
  for (let start; ;) {
    const { seen, ended } = await nextFrame();
    start ??= seen;
    if (seen && (seen.x !== start.x || seen.y !== start.y)) return ended;
  }
}
