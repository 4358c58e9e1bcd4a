import { execFileSync } from 'node:child_process';
import { Rehearsal } from '../scripts/rehearsal';
import { COMMAND } from '../scripts/serve';
import { DEFAULT_KEYS } from '../src/core/input';
import { keysOf } from '../src/core/lists';
import { WORLD_MODES } from '../src/core/modes';
import { seconds } from '../src/core/units';
import { driveFrames, openDriven } from './support/frames';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const IN_REAL_TIME = { ...CLASSIC, automation: '' };

for (const mode of WORLD_MODES) {
  test(`a plan from randio solve, pressed as real keys, wins in ${mode} mode with the same hash`, async ({
    player,
  }) => {
    test.slow();
    const seed = 'solved';
    const output = execFileSync(process.execPath, [COMMAND, 'solve', '--seed', seed, '--mode', mode], {
      stdio: 'pipe',
    });
    const { steps, hash } = JSON.parse(output);
    await player.open({ seed, mode });
    expect(await player.follow(steps)).toMatchObject({ scene: 'Stats', outcome: 'won', hash });
  });
}

/** Shows frames at a rate until a tick is reached, and gives the tick that they came to. */
function runTo(page, tick, hertz) {
  return page.evaluate(
    ([goal, elapsed]) => {
      while (randio.state().tick < goal) showFrame(elapsed);
      return randio.state().tick;
    },
    [tick, 1000 / hertz],
  );
}

/** The ticks that some frames bring, given in milliseconds. */
function ticksIn(page, frames) {
  return page.evaluate((times) => {
    const before = randio.state().tick;
    for (const time of times) showFrame(time);
    return randio.state().tick - before;
  }, frames);
}

test('the same keys give the same game at 30, 60, 144 and 240 Hz as in Node', async ({ page, player }) => {
  const { link, rehearsal } = Rehearsal.firstThat('rates', (it) =>
    it.autopilotUntil(({ state }) => state.tally.kills > 0, seconds(5)),
  );
  let due = 0;
  const plan = rehearsal.takeSteps().map(({ keys, ticks }) => ({ keys, until: (due += ticks) }));
  await driveFrames(page);

  const hashes = [];
  for (const hertz of [30, 60, 144, 240]) {
    await openDriven(player, { ...link, automation: '' });
    for (const step of plan) {
      await player.holdOnly(step.keys);
      // At 30 Hz keys can change only on every other tick, so that run settles the plan for the rest.
      const goal = hertz === 30 ? Math.max(step.until, (await player.state()).tick + 1) : step.until;
      const reached = await runTo(page, goal, hertz);
      if (hertz === 30) step.until = reached;
    }
    await player.holdOnly([]);
    hashes.push((await player.state()).hash);
  }

  const inNode = Rehearsal.of(link);
  for (const { keys, until } of plan) {
    const actions = keysOf(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action]));
    inNode.hold(actions, until - inNode.game.state.tick);
  }
  expect(hashes).toEqual(hashes.map(() => inNode.hash));
});

test('a second is 60 ticks at any rate, and a long hitch is not made up for', async ({ page, player }) => {
  await driveFrames(page);
  await openDriven(player, IN_REAL_TIME);
  const aSecondAt = (hertz) => ticksIn(page, Array(hertz).fill(1000 / hertz));
  for (const hertz of [30, 60, 144, 240]) expect(await aSecondAt(hertz)).toBe(seconds(1));

  expect(await ticksIn(page, [10_000])).toBeLessThanOrEqual(4);
  expect(await aSecondAt(60)).toBe(seconds(1));
});
