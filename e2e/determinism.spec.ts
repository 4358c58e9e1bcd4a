import { seconds } from '../src/engine/core/units';
import { followInFirefox } from './support/firefox';
import { solve } from './support/plans';
import { expect, SMALL_WINDOW, test } from './support/test';
import { expectFewTexts, watchWorldTexts } from './support/worldTexts';

test.use({ ...SMALL_WINDOW, ownWorker: true });

const SEED = 'solved';

/** Ticks of play from one look to the next, at the least. */
const STRETCH = seconds(2);

function inStretches(steps) {
  const stretches = [[]];
  for (const step of steps) {
    if (stretches.at(-1).reduce((sum, { ticks }) => sum + ticks, 0) >= STRETCH) stretches.push([]);
    stretches.at(-1).push(step);
  }
  return stretches;
}

test('an Adventure plan from randio solve, pressed as real keys, wins with the same hash, and never crowds the world with texts', async ({
  page,
  unframed: player,
}) => {
  test.slow();
  const link = { seed: SEED, mode: 'adventure' };
  await page.addInitScript(watchWorldTexts);
  const [{ steps, hash }] = await Promise.all([solve(link), player.open({ ...link, renderer: 'canvas' })]);
  const counts = [];
  for (const stretch of inStretches(steps))
    counts.push(await expectFewTexts(page, await player.playOn(stretch)));
  expect(await player.state()).toMatchObject({ scene: 'Stats', outcome: 'won', hash });
  // Gold is for a run within par.
  await expect(page.locator('.medal.gold')).toBeVisible();
  expect(Math.max(...counts)).toBe(3);
});

test('a Classic plan wins in Firefox, with the same hash', async ({ upload }) => {
  test.slow();
  const link = { seed: SEED, mode: 'classic' };
  const { steps, hash } = await solve(link);
  const end = await followInFirefox(upload.url, link, steps);
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'won', hash, errors: [] });
});
