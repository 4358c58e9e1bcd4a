import { Rehearsal } from '../scripts/rehearsal';
import { seconds, VIEW } from '../src/engine/core/units';
import { driveFrames, openDriven } from './support/frames';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const IN_REAL_TIME = { ...CLASSIC, automation: '' };

/** Shows frames at a rate until a tick is reached, and gives the tick that they came to. */
function runTo({ frame }, tick, hertz) {
  return frame.evaluate(
    ([goal, elapsed]) => {
      while (randio.state().tick < goal) showFrame(elapsed);
      return randio.state().tick;
    },
    [tick, 1000 / hertz],
  );
}

/** The ticks that some frames bring, given in milliseconds. */
function ticksIn({ frame }, frames) {
  return frame.evaluate((times) => {
    const before = randio.state().tick;
    for (const time of times) showFrame(time);
    return randio.state().tick - before;
  }, frames);
}

test('the same keys give the same game at 30, 60, 144 and 240 Hz as in Node', async ({ page, hosted }) => {
  const { link, rehearsal } = Rehearsal.firstThat(
    'rates',
    (it) => it.autopilotUntil(({ state }) => state.tally.kills > 0, seconds(5)),
    3,
  );
  let due = 0;
  const plan = rehearsal.takeSteps().map(({ keys, ticks }) => ({ keys, until: (due += ticks) }));
  await driveFrames(page);

  const hashes = [];
  for (const hertz of [30, 60, 144, 240]) {
    await openDriven(hosted, { ...link, automation: '' });
    for (const step of plan) {
      await hosted.holdOnly(step.keys);
      // At 30 Hz keys can change only on every other tick, so that run settles the plan for the rest.
      const goal = hertz === 30 ? Math.max(step.until, (await hosted.state()).tick + 1) : step.until;
      const reached = await runTo(hosted, goal, hertz);
      if (hertz === 30) step.until = reached;
    }
    await hosted.holdOnly([]);
    hashes.push((await hosted.state()).hash);
  }

  const inNode = Rehearsal.of(link);
  for (const { keys, until } of plan) inNode.follow([{ keys, ticks: until - inNode.game.state.tick }]);
  expect(hashes).toEqual(hashes.map(() => inNode.hash));
});

test('a second is 60 ticks at any rate, and a long hitch is not made up for', async ({ page, hosted }) => {
  await driveFrames(page);
  await openDriven(hosted, IN_REAL_TIME);
  const aSecondAt = (hertz) => ticksIn(hosted, Array(hertz).fill(1000 / hertz));
  for (const hertz of [30, 60, 144, 240]) expect(await aSecondAt(hertz)).toBe(seconds(1));

  expect(await ticksIn(hosted, [10_000])).toBeLessThanOrEqual(4);
  expect(await aSecondAt(60)).toBe(seconds(1));
});

/** The px by which the picture scrolls on each of some frames: the furthest that any one layer of it moves. */
async function scrollsIn(times) {
  let isPainted = false;
  void randio.step(0).then(() => (isPainted = true));
  while (!isPainted) await new Promise((resolve) => (showFrame(0), setTimeout(resolve)));

  const pen = document.querySelector('.stage > canvas').getContext('2d');
  const layersAfter = (elapsed) => {
    const lefts = new Map();
    pen.drawImage = (image, left) => {
      // A sprite moves by itself, and what is drawn twice is a repeating strip.
      if (image.height > pen.canvas.height / 2)
        lefts.set(image, lefts.has(image) ? NaN : pen.getTransform().e + left);
    };
    showFrame(elapsed);
    return lefts;
  };
  const frames = [0, ...times].map(layersAfter);
  return times.map((_, index) => {
    const moves = [...frames[index]].map(([image, left]) => left - frames[index + 1].get(image));
    return Math.max(0, ...moves.filter((move) => Math.abs(move) < 100));
  });
}

test.describe('at full size', () => {
  test.use({ viewport: VIEW });

  test('the view scrolls evenly on the frames between ticks', async ({ page, hosted }) => {
    const isRunningAlone = ({ state: { player, enemies } }) =>
      player.body.x > VIEW.width * 0.7 &&
      player.body.velocity.x > 300 &&
      !enemies.some((it) => it.seesPlayer);
    const { link, rehearsal } = Rehearsal.firstThat(
      'scroll',
      (it) => it.autopilotUntil(isRunningAlone, seconds(4)),
      2,
    );
    await driveFrames(page);
    await openDriven(hosted, { ...link, automation: '', renderer: 'canvas' });
    for (const { keys, ticks } of rehearsal.takeSteps()) {
      await hosted.holdOnly(keys);
      await hosted.frame.evaluate((count) => void randio.step(count), ticks);
    }

    // The first tick's worth of frames only catches up with the clock.
    const scrolls = (await hosted.frame.evaluate(scrollsIn, Array(16).fill(1000 / 144))).slice(3);
    expect(Math.min(...scrolls)).toBeGreaterThan(0);
    expect(Math.max(...scrolls) - Math.min(...scrolls)).toBeLessThanOrEqual(2);
  });
});
