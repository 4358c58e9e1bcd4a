import { Rehearsal } from '../scripts/rehearsal';
import { overlaps, padded } from '../src/engine/core/geometry';
import { seconds } from '../src/engine/core/units';
import { BARRED_WORDS } from '../tests/support/sight';
import { expect, SMALL_WINDOW, test } from './support/test';
import { watchWorldTexts } from './support/worldTexts';

test.use({ ...SMALL_WINDOW, ownWorker: true });

const LINK = { seed: 'catalogue2', mode: 'adventure', renderer: 'canvas' };

/** Canvas px of a picture's box that are only its margin. */
const MARGIN = 2;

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

test('a whole run has at most three texts in the world at once, none over another, and no barred word', async ({
  page,
  player,
}) => {
  test.slow();
  const rehearsal = Rehearsal.of(LINK);
  rehearsal.autopilotUntil(({ state }) => state.outcome, seconds(20 * 60));
  await page.addInitScript(watchWorldTexts);
  await player.open(LINK);
  const counts = [];
  for (const steps of inStretches(rehearsal.takeSteps())) {
    const { tick, camp } = await player.playOn(steps);
    const [drawn, hud] = await page.evaluate(async () => [await textsInFrame(), document.body.innerText]);
    // A price is a part of its ware's tag.
    const texts = drawn.filter(({ text }) => !camp || !/^\d+$/.test(text));
    const covering = texts.filter((one) =>
      texts.some((other) => other !== one && overlaps(padded(one, -MARGIN), other)),
    );
    const barred = [hud, ...texts.map(({ text }) => text)].filter((words) => BARRED_WORDS.test(words));
    expect({ tooMany: texts.slice(3), covering, barred }, `at tick ${tick}`).toEqual({
      tooMany: [],
      covering: [],
      barred: [],
    });
    counts.push(texts.length);
  }
  expect((await player.state()).outcome).toBe('won');
  expect(Math.max(...counts)).toBe(3);
});
