import { goHome } from '../scripts/monkey/deadEnd';
import { BROWSER_CONTEXT, Monkey } from '../scripts/monkey/monkey';
import { observe } from '../scripts/monkey/observe';
import { MAIN_SCREENS } from '../scripts/monkey/screens';
import { expect, test } from './support/test';

test.use({ ...BROWSER_CONTEXT, ownWorker: true });

const ACTIONS = { anOuting: 25, fewest: 125, most: 3000 };

test('random keys, clicks, taps, resizes and losses of focus meet no error and no dead end', async ({
  hosted,
  faults,
}) => {
  test.slow();
  const monkey = await Monkey.setLoose(hosted, faults, 'scenario', MAIN_SCREENS);
  // The game runs in real time, so the same actions can lead elsewhere on a slower machine.
  const isDone = () => monkey.actionCount >= ACTIONS.fewest && monkey.unvisited.length === 0;
  while (!isDone() && monkey.actionCount < ACTIONS.most) await monkey.goOut(ACTIONS.anOuting);
  console.log(monkey.report());
  expect(monkey.unvisited).toEqual([]);
});

test('the monkey knows a dead end and an error when it meets them', async ({ page, hosted, faults }) => {
  await page.addInitScript(() =>
    addEventListener('keydown', (event) => event.stopImmediatePropagation(), true),
  );
  await hosted.open({ mode: '2048' });
  await expect(goHome(hosted, () => observe(hosted))).rejects.toThrow(/dead end.*Puzzle/);

  await page.addInitScript(() => addEventListener('keyup', () => Promise.reject(new Error('planted'))));
  const monkey = await Monkey.setLoose(hosted, faults, 'scenario', MAIN_SCREENS);
  await expect(monkey.goOut(0)).rejects.toThrow(/planted/);
  await page.close();
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('planted')));
});
