// What lies round a run: heroes, results, the almanac and the records.
import { Rehearsal } from '../scripts/rehearsal';
import { CONTENT } from '../src/content/content';
import { distanceToBox } from '../src/engine/core/geometry';
import { range } from '../src/engine/core/lists';
import { BLOCK, seconds } from '../src/engine/core/units';
import { dailyLaunch } from '../src/platform/links/launch';
import { dailiesOn, dateOf } from '../tests/support/records';
import { seedChance } from './support/chance';
import { openWithSave } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const row = ({ page }, name) => page.getByRole('menuitem').filter({ hasText: name });
const fact = ({ page }, name) => page.locator(`dt:text-is("${name}") + dd`);

/** Earns something, and then goes up to each foe and lets it strike. */
function playToLose(rehearsal) {
  const isAtFoe = ({ state: { enemies, player } }) =>
    player.grounded && enemies.some(({ body }) => distanceToBox(player.body.center, body) < 3 * BLOCK);
  const { state } = rehearsal.game;
  rehearsal.autopilotUntil(() => state.tally.embersEarned > 0);
  for (let tries = 0; tries < 100 && !state.outcome; tries++) {
    rehearsal.autopilotFor(10);
    rehearsal.autopilotUntil(isAtFoe);
    for (let wounds = -1; wounds < state.tally.damageTaken;) {
      wounds = state.tally.damageTaken;
      rehearsal.standUntil(() => state.tally.damageTaken > wounds, seconds(6));
    }
  }
}

test("a first visitor's lost run ends with a score, a new hero and one key to go again", async ({
  page,
  player,
}) => {
  await seedChance(page, 1);
  await player.open();
  await player.press('Escape');
  await player.choose('Skip');
  const { seed, mode, hero } = await player.step(0);
  expect(hero).toBe('lamplighter');

  const rehearsal = Rehearsal.of({ seed, mode });
  playToLose(rehearsal);
  const { killer, run, player: build } = rehearsal.game.state;
  const end = await player.follow(rehearsal.takeSteps());
  expect(end).toMatchObject({ scene: 'Stats', outcome: 'lost', hash: rehearsal.hash });
  expect(end.score).toBeGreaterThan(0);
  await expect(page.getByRole('heading', { name: 'Score' })).toHaveText(`Score${end.score}`);
  await expect(fact(player, 'Killed by')).toHaveText(killer.name ? RegExp(`^${killer.name}`) : /^[A-Z]/);
  await expect(fact(player, 'Route')).toContainText(CONTENT.biomes.get(run.route[0].biome).title);
  await expect(fact(player, 'Build')).toContainText(build.weapon.name);
  await expect(fact(player, 'Build').getByTitle(CONTENT.boons.get(build.boons[0]).title)).toBeVisible();
  await expect(fact(player, 'Best chain').locator('.dim')).toHaveText(String(end.bestChain));
  await expect(page.locator('.unlock')).toContainText(/New hero: Sapper.*Next, the \w+: \w/);
  const found = parseInt(await fact(player, 'New').textContent());

  await player.press('Enter');
  const next = await player.step(0);
  expect(next).toMatchObject({ scene: 'Level', mode, hero: 'sapper', tick: 0, score: 0 });
  expect(next.seed).not.toBe(seed);

  await test.step('the Menu, the almanac and the records remember it', async () => {
    await player.openMenu();
    await expect(row(player, 'Hero')).toHaveText('Hero< Sapper >');
    await player.choose('Records');
    const cells = page.getByRole('row').filter({ hasText: 'Adventure score' }).getByRole('cell');
    await expect(cells).toHaveText([
      /./,
      'Lamplighter',
      `World ${end.world}`,
      /:/,
      '-',
      `${end.score}`,
      '-',
      seed,
    ]);

    await player.press('Escape');
    await player.choose('Almanac');
    const counts = await page.locator('.chapters .count').allTextContents();
    expect(counts.reduce((sum, count) => sum + parseInt(count), 0)).toBeGreaterThanOrEqual(found);
    await player.press('ArrowRight', 'ArrowRight', 'ArrowDown');
    await expect(page.getByRole('article')).toContainText(`Blade${CONTENT.weapons.get('blade').text}`);
    await player.press('ArrowUp', 'ArrowRight');
    const boons = page.getByRole('listbox');
    await expect(boons.getByLabel(CONTENT.boons.get(build.boons[0]).title)).toBeVisible();
    await boons.getByLabel('Not met yet').first().click();
    await expect(page.getByRole('article')).toContainText('Not met yet');
  });
});

test('the Menu tells the deed of a locked hero and will not start them, but a link does', async ({
  page,
  player,
}) => {
  const { text } = CONTENT.heroes.get('miser').deed;
  await openWithSave(player, { deeds: { miser: 0.5 } });
  await player.select('Hero');
  await player.press('ArrowLeft');
  await expect(row(player, 'Hero')).toContainText('Miser (locked)');
  await expect(page.locator('.about')).toContainText(`${text} (best so far: 50%)`);
  await player.choose('Play');
  await expect(page.getByRole('alert')).toContainText(`The Miser is locked. ${text}`);
  expect((await player.state()).scene).toBe('Menu');

  const link = { seed: 'lent', mode: 'endless', hero: 'miser' };
  expect(await player.open(link)).toMatchObject({ ...link, hash: Rehearsal.of(link).hash });
  await player.step(5);
  await player.endGame();
  await expect(page.locator('.unlock')).toContainText(`Next hero: Miser${text}`);
  await player.choose('Retry');
  expect(await player.step(0)).toMatchObject({ ...link, tick: 0 });
});

test("the Daily's seed picks its hero, it adds to the streak, and the first of many can be found", async ({
  page,
  player,
}) => {
  const days = 24;
  const { seed, hero } = dailyLaunch(dateOf(days), CONTENT.heroes.kinds);
  await page.clock.setFixedTime(`${seed}T12:00:00Z`);
  await openWithSave(player, { dailies: dailiesOn(range(days)) });
  await player.select('Mode');
  await player.press('ArrowRight');
  await expect(row(player, 'Hero')).toHaveText(`Hero< ${CONTENT.heroes.get(hero).title} >`);
  await player.choose('Play');
  expect(await player.step(5)).toMatchObject({ mode: 'daily', seed, hero });
  await player.endGame();
  await expect(page.locator('.good-news')).toHaveText('Daily streak: 25 days.');

  await player.press('Escape');
  await player.choose('Records');
  await player.press('ArrowRight');
  await expect(page.getByRole('table')).toContainText(RegExp(`Streak: 25 days.*${seed}`));
  await player.press('ArrowDown', 'ArrowLeft');
  await expect(page.getByRole('row').last()).toContainText(dateOf(0));
});
