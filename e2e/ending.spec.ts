import { Rehearsal } from '../scripts/rehearsal';
import { BLOCK, seconds } from '../src/engine/core/units';
import { clockTime } from '../src/platform/wording';
import { SAMPLES } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Kills one enemy, runs into the next hunter, and gives up. */
function dieAfterAKill(rehearsal) {
  const isHunted = ({ state }) =>
    state.enemies.some(({ kind, seesPlayer }) => kind === 'purple' && seesPlayer);
  return (
    rehearsal.autopilotUntil((game) => game.state.tally.kills > 0 && isHunted(game), seconds(30)) &&
    rehearsal.standUntil(({ state }) => state.player.dead, seconds(60))
  );
}

test('a death restarts the player within a second, and the Stats tell of it', async ({ page, player }) => {
  const { link, rehearsal } = Rehearsal.firstThat(SAMPLES, dieAfterAKill);
  const fresh = await player.open(link);
  const dead = await player.follow(rehearsal.takeSteps());
  expect(dead).toMatchObject({ player: { hp: 0 }, deaths: 1, outcome: null });

  const { player: revived } = await player.step(seconds(1));
  expect(revived.hp).toBe(fresh.player.hp);
  expect(Math.floor(revived.x / BLOCK)).toBe(rehearsal.game.navMap.tile(dead.tile).start.column);

  const end = await player.endGame();
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'quit', tick: dead.tick + seconds(1) });
  const done = end.quests.filter(({ parts }) => parts.every((part) => part.done));
  const figures = {
    Time: clockTime(end.tick),
    'Quests done': `${done.length} of ${end.quests.length}`,
    Kills: end.kills,
    Deaths: end.deaths,
    'Damage taken': end.damageTaken,
  };
  for (const [name, value] of Object.entries(figures))
    await expect(page.locator(`dt:text-is("${name}") + dd`)).toHaveText(String(value));
  await expect(page.locator('.share')).toContainText(link.seed);
  expect(await player.hold(['KeyD'], 30)).toMatchObject({ tick: end.tick, hash: end.hash });
});

test('Esc pauses, Y ends nothing, and a second Esc plays on', async ({ page, player }) => {
  await player.open(CLASSIC);
  await player.press('Escape', 'KeyY');
  await expect(page.getByRole('dialog', { name: 'Paused' })).not.toContainText('?');
  expect(await player.step(10)).toMatchObject({ paused: true, tick: 0 });

  await player.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await player.step(10)).toMatchObject({ paused: false, tick: 10, outcome: null });
});

test('the Stats lead to the same game again, to a new seed, or by Esc to the Menu', async ({ player }) => {
  const first = await player.open(CLASSIC);
  await player.hold(['KeyD'], 20);
  await player.endGame();
  await player.choose('Retry');
  expect(await player.step(0)).toMatchObject({ ...CLASSIC, scene: 'Level', tick: 0, hash: first.hash });

  await player.endGame();
  await player.choose('New seed');
  const other = await player.step(0);
  expect(other).toMatchObject({ scene: 'Level', mode: 'classic', tick: 0 });
  expect(other.seed).not.toBe(first.seed);
  expect(other.hash).not.toBe(first.hash);

  await player.endGame();
  await player.press('Escape');
  expect((await player.state()).scene).toBe('Menu');
});

test('the second half of a double click does not end a game', async ({ page, player }) => {
  await player.open(CLASSIC);
  await player.press('Escape');
  await player.choose('End this game');
  const row = page.getByRole('menuitem', { name: 'End the game' });
  await row.dispatchEvent('click', { detail: 2 });
  expect((await player.state()).outcome).toBeNull();
  await row.click();
  expect((await player.state()).scene).toBe('Stats');
});
