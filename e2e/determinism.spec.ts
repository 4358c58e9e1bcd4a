import { followInFirefox } from './support/firefox';
import { solve } from './support/plans';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, ownWorker: true });

const SEED = 'solved';

test('an Adventure plan from randio solve, pressed as real keys, wins with the same hash', async ({
  unframed: player,
}) => {
  test.slow();
  const link = { seed: SEED, mode: 'adventure' };
  const [{ steps, hash }] = await Promise.all([solve(link), player.open(link)]);
  expect(await player.follow(steps)).toMatchObject({ scene: 'Stats', outcome: 'won', hash });
});

test('a Classic plan wins in Firefox, with the same hash', async ({ upload }) => {
  test.slow();
  const link = { seed: SEED, mode: 'classic' };
  const { steps, hash } = await solve(link);
  const end = await followInFirefox(upload.url, link, steps);
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'won', hash, errors: [] });
});
