import { WORLD_MODES } from '../src/core/modes';
import { followInFirefox } from './support/firefox';
import { solve } from './support/plans';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const SEED = 'solved';

for (const mode of WORLD_MODES) {
  test(`a plan from randio solve, pressed as real keys, wins in ${mode} mode with the same hash`, async ({
    player,
  }) => {
    test.slow();
    const link = { seed: SEED, mode };
    const [{ steps, hash }] = await Promise.all([solve(link), player.open(link)]);
    expect(await player.follow(steps)).toMatchObject({ scene: 'Stats', outcome: 'won', hash });
  });
}

test('in Firefox too, a plan wins with the same hash', async ({ upload }) => {
  test.slow();
  const link = { seed: SEED, mode: 'classic' };
  const { steps, hash } = await solve(link);
  const end = await followInFirefox(upload.url, link, steps);
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'won', hash, errors: [] });
});
