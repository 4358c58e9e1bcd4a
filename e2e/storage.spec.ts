// Storage that is denied, full or shared.
import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { SAVE_KEY } from '../src/platform/storage/saveFile';
import { LAIR_STAGE } from '../tests/support/content';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { Player } from './support/player';
import { continueGame, storedSave } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const LINK = { seed: sampleSeed(5), mode: 'adventure' };
const OTHER_GAMES = { save: '{"level":7}', settings: 'loud', 'randio2.save': 'a sequel' };

/** A notice fades by itself, so each is noted in the page's `notices` as it appears. */
function noteNotices(page) {
  return page.addInitScript(() => {
    window.notices = [];
    addEventListener(
      'animationstart',
      ({ target }) => target.role === 'status' && notices.push(target.textContent),
    );
  });
}

async function expectToPlayUnsaved(player, reason) {
  const start = await player.open(LINK);
  expect((await player.hold(['KeyD'], 10)).player.x).toBeGreaterThan(start.player.x);
  expect((await player.endGame()).scene).toBe('Stats');
  await expect.poll(() => player.frame.evaluate(() => notices)).toEqual([expect.stringMatching(reason)]);
}

function fillStorage() {
  let filling = '';
  for (let size = 1 << 24; size >= 1; size /= 2) {
    try {
      localStorage.setItem('hoard', filling + 'x'.repeat(size));
      filling += 'x'.repeat(size);
    } catch {
      // Half as much may fit.
    }
  }
}

test.describe('in a sandboxed frame', () => {
  test.use({ ownWorker: true });

  test('where storage throws, the game says that saving is off and plays on', async ({ page, hosted }) => {
    await noteNotices(page);
    hosted.isSandboxed = true;
    await expectToPlayUnsaved(hosted, /Saving is off.*does not allow/);
    await expect(hosted.frame.evaluate(() => localStorage.length)).rejects.toThrow(/localStorage/);
  });
});

test("other games' keys are left alone, even when they fill the storage", async ({ page, unframed }) => {
  const everything = () => page.evaluate(() => ({ ...localStorage, hoard: localStorage.hoard?.length }));
  await noteNotices(page);
  await unframed.open({ mode: '2048' });
  await page.evaluate((keys) => Object.assign(localStorage, keys) && null, OTHER_GAMES);
  await unframed.open();
  await unframed.press('Escape');
  await unframed.choose('Menu');
  expect(await everything()).toEqual({ ...OTHER_GAMES, [SAVE_KEY]: expect.stringContaining('randio') });

  await page.evaluate(fillStorage);
  const before = await everything();
  await expectToPlayUnsaved(unframed, /Saving is off.*full/);
  expect(await everything()).toEqual(before);
});

test("two tabs lose neither's records", async ({ context, upload, unframed: fighter }) => {
  const lair = Rehearsal.ofStage(LINK.seed, LAIR_STAGE);
  lair.autopilotUntil(({ state }) => state.boss.act === 'dying');
  await continueGame(fighter, lair.game);
  const puzzler = new Player(await context.newPage(), upload.url);
  await puzzler.open({ ...LINK, mode: '2048' });
  const slideAbout = async () => {
    for (let round = 0; round < 3; round++) await puzzler.press('ArrowLeft', 'ArrowUp', 'ArrowRight');
    return (await puzzler.state()).score;
  };
  // The browser takes a moment to pass one tab's writing on to the other.
  const expectSeen = (player, fields) =>
    expect.poll(async () => JSON.parse(await storedSave(player))).toMatchObject(fields);

  const early = { puzzle: { best: { 4: await slideAbout() } } };
  await expectSeen(fighter, early);
  const { tick, outcome } = await fighter.step(seconds(30));
  expect(outcome).toBe('won');
  const win = { wins: 1, bests: [{ mode: 'adventure', ticks: tick }] };
  await expectSeen(puzzler, { ...early, ...win });

  const score = await slideAbout();
  expect(score).toBeGreaterThan(early.puzzle.best[4]);
  await expectSeen(fighter, { ...win, puzzle: { best: { 4: score } } });
});
