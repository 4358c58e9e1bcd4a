import { Rehearsal } from '../scripts/rehearsal';
import { itemInReach } from '../src/engine/simulation/items';
import { isDone, questsOf } from '../src/engine/simulation/quests';
import { SAMPLES } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const hasDone = (kind) => (game) => questsOf(game).some((quest) => quest.kind === kind && isDone(quest));
const partsOf = ({ quests }, kind) => quests.find((quest) => quest.kind === kind).parts;

test('each kind of quest is marked as it is finished, and the last one wins', async ({ page, player }) => {
  const { link, rehearsal } = Rehearsal.firstThat(SAMPLES, ({ game }) => game.world.quests.length === 3);
  await player.open(link);
  const rows = page.getByRole('list', { name: 'Quests' }).getByRole('listitem');
  await expect(rows.getByText('0%', { exact: true })).toHaveCount(3);

  for (const count of [1, 2]) {
    rehearsal.autopilotUntil((game) => questsOf(game).filter(isDone).length === count);
    const { quests, outcome } = await player.playOn(rehearsal.takeSteps());
    expect(quests.filter(({ parts }) => parts.every(({ done }) => done))).toHaveLength(count);
    expect(outcome).toBeNull();
    await expect(rows.filter({ hasText: /\*.*100%/ })).toHaveCount(count);
  }

  rehearsal.autopilotUntil(({ state }) => state.outcome);
  const end = await player.follow(rehearsal.takeSteps());
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'won', hash: rehearsal.hash });
  for (const kind of ['defeat', 'visit', 'deliver'])
    expect(partsOf(end, kind).filter(({ done }) => !done)).toEqual([]);
});

test('lifting a delivered item undoes the delivery', async ({ page, player }) => {
  const { link, rehearsal } = Rehearsal.firstThat(SAMPLES, (it) => {
    const { quests } = it.game.world;
    if (!quests.some(({ items }) => items?.length === 1) || !it.autopilotUntil(hasDone('deliver')))
      return false;
    it.hold([], 10);
    return !it.game.state.outcome && !!itemInReach(it.game);
  });
  const { name } = itemInReach(rehearsal.game);
  const row = page.getByRole('listitem').filter({ hasText: `Bring ${name}` });

  await player.open(link);
  expect(partsOf(await player.follow(rehearsal.takeSteps()), 'deliver')).toEqual([
    { label: name, done: true },
  ]);
  await expect(row).toContainText(`${name}*`);

  const lifted = await player.hold(['KeyK'], 2);
  expect(lifted.player.held).toBe(name);
  expect(partsOf(lifted, 'deliver')).toEqual([{ label: name, done: false }]);
  await expect(row).not.toContainText('*');
  await expect(page.locator('.vitals')).toContainText(name);
});
