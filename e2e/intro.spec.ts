import { Rehearsal } from '../scripts/rehearsal';
import { MAIN_MODE } from '../src/platform/modes';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

test('the Intro is played through, and its red door starts the main game', async ({ player }) => {
  const rehearsal = Rehearsal.ofIntro();
  expect(rehearsal.autopilotUntil(({ state }) => state.progress.every(Boolean))).toBe(true);
  expect(await player.open()).toMatchObject({ scene: 'Intro', tick: 0 });

  const { quests, hash, bestChain } = await player.playOn(rehearsal.takeSteps());
  expect(hash).toBe(rehearsal.hash);
  expect(quests).toMatchObject([{ kind: 'beacons', parts: [{ done: true }] }]);
  expect(bestChain).toBeGreaterThanOrEqual(3);

  rehearsal.autopilotUntil(({ state }) => state.outcome);
  const next = await player.follow(rehearsal.takeSteps());
  expect(next).toMatchObject({ scene: 'Level', mode: MAIN_MODE, tick: 0, outcome: null });
});

test('Esc asks whether to skip the Intro, and either answer is heeded', async ({ page, player }) => {
  await player.open();
  await player.press('Escape');
  await expect(page.getByRole('dialog')).toContainText('Skip the Intro?');
  expect(await player.step(10)).toMatchObject({ scene: 'Intro', paused: true, tick: 0 });

  await player.choose('Keep playing');
  expect(await player.step(10)).toMatchObject({ scene: 'Intro', paused: false, tick: 10 });

  await player.press('Escape');
  await player.choose('Skip');
  expect(await player.step(0)).toMatchObject({ scene: 'Level', mode: MAIN_MODE, tick: 0 });
});

test('the first visit opens the Intro under control, and so does each until it is left', async ({
  player,
}) => {
  const first = await player.open();
  expect(first.scene).toBe('Intro');
  expect((await player.hold(['KeyD'], 10)).player.x).toBeGreaterThan(first.player.x);

  expect((await player.open()).scene).toBe('Intro');
  await player.press('Escape');
  await player.choose('Menu');
  expect((await player.open()).scene).toBe('Menu');
  await player.choose('Intro');
  expect(await player.step(0)).toMatchObject({ scene: 'Intro', tick: 0 });
});
