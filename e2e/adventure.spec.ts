import { Rehearsal } from '../scripts/rehearsal';
import { CONTENT } from '../src/content/content';
import { footOf } from '../src/engine/core/geometry';
import { DEFAULT_KEYS, DIRECTION_ACTIONS } from '../src/engine/core/input';
import { seconds } from '../src/engine/core/units';
import { guardOf } from '../src/engine/simulation/quests';
import { hashOf } from '../src/engine/simulation/stateHash';
import { solveLock } from '../src/games/2048/rules/numberLock';
import { startGame } from '../src/generation/world/nextWorld';
import { adventureFrom } from '../tests/adventure/arenas';
import { atFinale, worldsEndingIn } from '../tests/finales/staging';
import { LAIR_STAGE } from '../tests/support/content';
import { sampleSeed } from '../tests/support/sharedWorlds';
import {
  besideVillager,
  continueGame,
  employerIn,
  inSideRoom,
  openWithSave,
  screenWith,
} from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const SEED = sampleSeed(10);

test('the exit leads to a camp with three boons, and on to the next world', async ({ page, player }) => {
  const { game } = adventureFrom(screenWith('.P.E'));
  const rehearsal = Rehearsal.ofSaved(game);
  await continueGame(player, game);
  rehearsal.autopilotUntil(({ world }) => world.camp);
  const { offers } = await player.playOn(rehearsal.takeSteps());
  const boons = offers.filter(({ sort }) => sort === 'boon');
  expect(boons).toHaveLength(3);

  for (const sort of ['boon', 'door']) {
    rehearsal.walkTo(rehearsal.game.state.offers.findLast(({ ware }) => ware.sort === sort).place);
    rehearsal.tap('use');
  }
  expect(await player.follow(rehearsal.takeSteps())).toMatchObject({ scene: 'Level', world: 2, lives: 3 });
  await player.press('Escape');
  await expect(page.getByRole('list', { name: 'Build' }).getByTitle(boons.at(-1).title)).toHaveCount(1);
});

test('with no lives left the game is lost, and cannot be continued', async ({ page, player }) => {
  await continueGame(player, adventureFrom(screenWith('.Pxx')).game);
  expect(await player.hold(['KeyD'], seconds(120))).toMatchObject({
    scene: 'Stats',
    outcome: 'lost',
    deaths: 3,
  });
  await expect(page.getByRole('heading', { name: 'Out of lives' })).toBeVisible();
  await player.press('Escape');
  await expect(page.getByRole('menuitem').first()).toHaveText('Play');
});

test('a vault is entered, left with nothing lost, and opened', async ({ page, player }) => {
  const {
    game,
    room: { lock, place },
  } = inSideRoom('lockedVault');
  const before = await continueGame(player, game);
  expect(before.player.x).toBe(footOf(place).x - 18);
  expect(await player.hold(['KeyK'], 30)).toMatchObject({ scene: 'Level', board: lock.board });
  await expect(page.getByRole('heading', { name: `Make ${lock.target}` })).toBeVisible();

  const keys = solveLock(lock).map((direction) => DEFAULT_KEYS[DIRECTION_ACTIONS[direction]]);
  expect((await player.hold([keys[0]], 1)).board).not.toEqual(lock.board);
  expect(await player.hold(['KeyK'], 1)).toMatchObject({ interlude: null, player: before.player, lives: 3 });

  await player.hold(['KeyK'], 30);
  for (const key of keys) await player.hold([key], 1);
  await player.step(seconds(2));
  const cards = page.locator('.card');
  await expect(cards).toHaveCount(3);
  await player.hold(['KeyD'], 1);
  await expect(cards.last()).toHaveAttribute('aria-current', 'true');
  const boon = await cards.last().getByRole('heading').textContent();
  expect(await player.hold(['Enter'], 1)).toMatchObject({ boons: [expect.any(String)], interlude: null });
  await player.press('Escape');
  await expect(page.getByRole('list', { name: 'Build' }).getByTitle(boon)).toHaveCount(1);
});

test('a villager talks, and the text waits for the player', async ({ page, player }) => {
  const game = besideVillager(SEED);
  const { name, talk } = employerIn(game);
  await continueGame(player, game);
  await player.hold(['KeyK'], 1);
  expect((await player.step(seconds(30))).interlude).toBe('dialogue');
  await expect(page.locator('.interludes')).toContainText(name);
  await expect(page.locator('.interludes')).toContainText(talk.replies[0].text);

  expect((await player.hold(['Enter'], 1)).interlude).toBeNull();
  await expect(page.getByRole('list', { name: 'Quests' })).toContainText('Errand: ');
});

test("the serpent's entrance can be skipped", async ({ page, player }) => {
  const rehearsal = Rehearsal.ofStage(SEED, LAIR_STAGE);
  await continueGame(player, rehearsal.game);
  rehearsal.autopilotUntil(({ state }) => state.interlude);
  await player.follow(rehearsal.takeSteps());
  expect((await player.step(seconds(3))).interlude).toBe('cutscene');
  await expect(page.locator('.interludes')).toContainText(rehearsal.game.world.boss.name);
  expect((await player.hold(['Enter'], 1)).interlude).toBeNull();
});

test('a guardian shows its health and is the boss, and its fight goes on over a reload', async ({
  page,
  player,
}) => {
  const [routed] = worldsEndingIn('guardian', 1, 0);
  const { game } = atFinale(routed);
  const { foe } = routed.world.finale;
  expect((await continueGame(player, game)).boss).toBeNull();

  const rehearsal = Rehearsal.ofSaved(game);
  rehearsal.autopilotUntil(() => guardOf(rehearsal.game).hp < guardOf(game).hp);
  const { boss } = await player.follow(rehearsal.takeSteps());
  expect(boss).toEqual({ kind: 'guardian', name: foe, hp: guardOf(rehearsal.game).hp });
  await expect(page.locator('.boss')).toContainText(foe);

  await player.openMenu();
  await player.choose('Continue');
  expect((await player.step(0)).boss).toEqual(boss);
});

test('beating the serpent wins, sets a record and unlocks a handicap', async ({ page, player }) => {
  const rehearsal = Rehearsal.ofStage(SEED, LAIR_STAGE);
  // The worlds before it have left time in hand.
  rehearsal.game.state.run.parTicks = seconds(10 * 60);
  await continueGame(player, rehearsal.game);
  rehearsal.autopilotFor(seconds(10));
  expect((await player.playOn(rehearsal.takeSteps())).enemies).toMatchObject([{ kind: 'serpent' }]);
  rehearsal.autopilotUntil(({ state }) => state.outcome);
  expect(await player.follow(rehearsal.takeSteps())).toMatchObject({ scene: 'Stats', outcome: 'won' });
  await expect(page.locator('.stats')).toContainText(
    new RegExp(`gold medal.*best time.*Handicap unlocked: ${CONTENT.handicaps[0].title}`),
  );

  await player.press('Escape');
  await player.choose('Records');
  await expect(page.getByRole('row', { name: /Adventure time/ })).toContainText(new RegExp(`gold.*${SEED}`));
});

test('a handicap is chosen in the Menu, with all before it', async ({ page, player }) => {
  await openWithSave(player, { wins: 4 });
  await player.select('Handicap');
  await player.press('ArrowLeft');
  await expect(page.getByRole('menuitem', { name: /Handicap/ })).toContainText(
    `4 ${CONTENT.handicaps[3].title}`,
  );
  await player.choose('Play');
  const { mode, seed, hash } = await player.step(0);
  const hashWith = (handicap) => hashOf(startGame(CONTENT, seed, mode, { handicap }).state);
  expect([mode, hash === hashWith(4), hash === hashWith(3)]).toEqual(['adventure', true, false]);
});

test("the Daily is the Adventure of today's UTC date", async ({ page, player }) => {
  await page.clock.setFixedTime(new Date('2031-03-04T23:30:00-05:00'));
  const daily = await player.open({ mode: 'daily', seed: 'ignored' });
  expect(daily).toMatchObject({ mode: 'daily', seed: '2031-03-05' });
  expect((await player.open({ seed: '2031-03-05', hero: daily.hero })).hash).toBe(daily.hash);
});

test('a retry races a ghost of the last attempt, which changes nothing in the game', async ({
  page,
  player,
}) => {
  const picture = () =>
    page
      .locator('.stage > canvas')
      .evaluate(
        (canvas) => new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.toDataURL()))),
      );
  // A ghost does not run in a camp.
  const camp = Rehearsal.of({ seed: SEED, mode: 'adventure' });
  camp.autopilotUntil(({ world }) => !world.camp);
  const outOfCamp = camp.takeSteps();
  const attempt = async (keys) => {
    await player.follow(outOfCamp);
    const { hash } = await player.hold(keys, 40);
    const seen = { hash, picture: await picture() };
    await player.endGame();
    return seen;
  };
  await player.open({ seed: SEED, renderer: 'canvas' });
  const alone = await attempt([]);
  await player.open({ seed: SEED, renderer: 'canvas' });
  expect((await attempt([])).picture === alone.picture).toBe(true);

  await player.open({ seed: SEED, renderer: 'canvas' });
  await attempt(['KeyD']);
  await player.choose('Retry');
  await player.step(0);
  const raced = await attempt([]);
  expect([raced.hash, raced.picture === alone.picture]).toEqual([alone.hash, false]);
});
