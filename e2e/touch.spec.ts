import { Rehearsal } from '../scripts/rehearsal';
import { Autopilot } from '../src/autopilot/autopilot';
import { seconds } from '../src/engine/core/units';
import { solveLock } from '../src/games/2048/rules/numberLock';
import { MAIN_MODE } from '../src/platform/modes';
import { adventureFrom, POTION_POINTS } from '../tests/adventure/arenas';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { layoutFaults } from './support/layoutFaults';
import {
  besideVillager,
  continueGame,
  employerIn,
  inSideRoom,
  screenWith,
  storedSave,
} from './support/staging';
import { expect, test } from './support/test';
import { PHONE, TouchPlayer } from './support/touchPlayer';
import { touchAside } from './support/tour';

test.use(PHONE);

/** CSS px. The least that a thumb hits reliably. */
const THUMB = 44;
const SWIPES = {
  left: { x: -60, y: 0 },
  right: { x: 60, y: 0 },
  up: { x: 0, y: -60 },
  down: { x: 0, y: 60 },
};

/** Takes up a game by keys, and then touches the screen beside the view. */
async function continueByTouch(player, game) {
  const state = await continueGame(player, game);
  await touchAside(player);
  return { state, touch: await TouchPlayer.of(player) };
}

test("world 1 is won from a seed's link by touch alone, with a chain of 10", async ({ player }) => {
  const link = { seed: sampleSeed(1), mode: MAIN_MODE };
  const rehearsal = Rehearsal.of(link);
  const { game } = rehearsal;
  const autopilot = new Autopilot(game);
  // A finger does not step through a choice, so it takes what is offered first. It leaves the bag alone.
  while (!game.state.outcome && !(game.world.camp && game.state.run.finales > 0)) {
    if (!game.state.interlude) rehearsal.hold([...autopilot.keys()].filter((key) => !key.endsWith('Gear')));
    else {
      rehearsal.hold([], seconds(0.6));
      if (game.state.interlude) rehearsal.tap('confirm');
    }
  }
  await player.open(link);
  const state = await (await TouchPlayer.of(player)).follow(rehearsal.takeSteps());
  expect(state).toMatchObject({ camp: true, hash: rehearsal.hash });
  expect(state.bestChain).toBeGreaterThanOrEqual(10);
});

test('the Intro is won by touch alone, on buttons that are large and low', async ({ hosted }) => {
  const rehearsal = Rehearsal.ofIntro();
  rehearsal.autopilotUntil(({ state }) => state.outcome);
  await hosted.open();
  const touch = await TouchPlayer.of(hosted);
  for (const name of ['Left', 'Right', 'Down', 'Jump', 'Hit', 'Use']) {
    const { y } = await touch.placeOf(name);
    const { width, height } = await touch.button(name).boundingBox();
    expect(Math.min(width, height), name).toBeGreaterThan(THUMB);
    expect(y, name).toBeGreaterThan(PHONE.viewport.height * 0.85);
  }
  expect(await touch.follow(rehearsal.takeSteps())).toMatchObject({
    scene: 'Level',
    mode: MAIN_MODE,
    tick: 0,
  });
});

test('no note covers a button', async ({ hosted }) => {
  hosted.isSandboxed = true;
  await hosted.open({ seed: sampleSeed(1), mode: MAIN_MODE });
  await hosted.frame.evaluate(() => new Promise(requestAnimationFrame));
  await expect(
    hosted.frame.locator('.notice, .unsaved').filter({ hasText: 'Saving is off' }).first(),
  ).toBeVisible();
  expect(await hosted.frame.evaluate(layoutFaults)).toEqual([]);
});

test('three fingers run, jump and strike together, and one that slides off lets go alone', async ({
  hosted,
}) => {
  const rehearsal = Rehearsal.ofIntro();
  await hosted.open();
  const touch = await TouchPlayer.of(hosted);
  const expectToHold = async (...actions) => {
    rehearsal.hold(actions, 8);
    expect((await hosted.step(8)).hash, actions.join()).toBe(rehearsal.hash);
  };
  await expectToHold();
  await touch.holdOnly(['Right', 'Jump', 'Hit']);
  await expectToHold('right', 'jump', 'attack');
  await touch.slide('Jump', { x: 700, y: 100 });
  await expectToHold('right', 'attack');
  await touch.slide('Right', await touch.placeOf('Left'));
  await expectToHold('left', 'attack');
  await touch.holdOnly([]);
  await expectToHold();
});

test('a bag slot is used by tapping it, even on the run, and the pause leads back', async ({
  page,
  player,
}) => {
  const bag = ['blaster', 'bomb', 'potion'].map((kind) => ({ kind, count: 2 }));
  const play = adventureFrom(screenWith('.P'), { bag });
  play.player.wounds = POTION_POINTS + 1;
  const { state: start, touch } = await continueByTouch(player, play.game);
  await touch.holdOnly(['Right']);
  const slot = await touch.middleOf(page.getByRole('img', { name: 'potion' }));
  for (const hp of [play.state.run.health - 1, play.state.run.health]) {
    await touch.put('slot', slot);
    await touch.lift('slot');
    expect((await player.step(10)).player.hp).toBe(hp);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  await touch.holdOnly([]);
  const after = await player.step(10);
  expect(after.bag).toEqual(bag.slice(0, 2));
  expect(after.player.x).toBeGreaterThan(start.player.x);

  await touch.button('Pause').tap();
  await page.getByText('Go back a little').tap();
  expect((await player.step(seconds(1))).player.x).toBe(start.player.x);
});

test('a vault is opened by swipes, and a boon is taken by tapping its card', async ({ page, player }) => {
  const { game, room } = inSideRoom('lockedVault');
  const { touch } = await continueByTouch(player, game);
  await touch.button('Use').tap();
  await player.step(30);
  await page.getByRole('button', { name: 'leave' }).tap();
  expect((await player.step(1)).interlude).toBeNull();

  await touch.button('Use').tap();
  await player.step(30);
  const middle = await touch.middleOf(page.locator('.board'));
  for (const direction of solveLock(room.lock)) {
    await touch.swipe(middle, SWIPES[direction]);
    await player.step(1);
  }
  await player.step(seconds(2));
  const card = page.locator('.card').first();
  const boon = await card.getByRole('heading').textContent();
  await card.tap();
  expect(await player.step(3)).toMatchObject({ boons: [expect.any(String)], interlude: null });
  await touch.button('Pause').tap();
  await expect(page.getByRole('list', { name: 'Build' }).getByTitle(boon)).toHaveCount(1);
});

test("a camp's boon is taken with the button that its card names", async ({ page, player }) => {
  const rehearsal = Rehearsal.ofCamp(sampleSeed(10), 0);
  const { place, ware } = rehearsal.game.state.offers.find((offer) => offer.ware.sort === 'boon');
  rehearsal.walkTo(place);
  const { touch } = await continueByTouch(player, rehearsal.game);
  await player.step(1);
  await expect(page.locator('.deal.in-reach kbd')).toHaveText('USE');
  await touch.button('Use').tap();
  expect((await player.step(1)).boons).toEqual([ware.boon]);
});

test('a talk is hurried by a tap, and answered by tapping a reply', async ({ page, player }) => {
  const game = besideVillager(sampleSeed(10));
  const reply = employerIn(game).talk.replies.findLast(({ favour }) => favour);
  const { touch } = await continueByTouch(player, game);
  await touch.button('Use').tap();
  await player.step(1);
  await page.locator('.speech').tap();
  await player.step(25);
  await page.getByText(reply.text).tap();
  await player.step(4);
  await expect(page.getByRole('list', { name: 'Quests' })).toContainText('Errand: ');
  const [{ state }] = JSON.parse(await storedSave(player)).suspended;
  expect(state.errands).toMatchObject([{ pay: reply.favour.pay }]);
});

test('the tap that hurries a talk does not pick the reply that appears under it', async ({
  page,
  player,
}) => {
  const game = besideVillager(sampleSeed(10));
  const { touch } = await continueByTouch(player, game);
  await touch.button('Use').tap();
  await player.step(25);
  const { x, y, height } = await page.locator('.replies li').first().boundingBox();
  await touch.put('thumb', { x: x + height, y: y + height / 2 });
  await player.step(1);
  await expect(page.locator('.replies')).toBeVisible();
  await touch.lift('thumb');
  await player.step(4);
  await expect(page.locator('.speech')).toHaveText(employerIn(game).talk.text);
});

test('the Menu, 2048 and the Arena are entered, played and left by touch', async ({ page, player }) => {
  await player.open({ mode: 'none' });
  const touch = await TouchPlayer.of(player);
  const modeRow = page.getByRole('menuitem', { name: /Mode/ });
  await modeRow.locator('.less').tap();
  await page.getByText('Play', { exact: true }).tap();
  expect((await player.step(1)).scene).toBe('Arena');
  await touch.holdOnly(['Boost']);
  expect((await player.step(1)).snake.boosting).toBe(true);
  await touch.holdOnly([]);
  await touch.button('Pause').tap();
  await page.getByText('End this game').tap();
  // Away from the last tap, as the second half of a double one would not count.
  await page.getByRole('menuitem', { name: 'End the game' }).tap({ position: { x: 20, y: 8 } });
  await page.getByText('Menu').tap();

  await modeRow.locator('.less').tap();
  await page.getByText('Play', { exact: true }).tap();
  expect((await player.step(0)).scene).toBe('Puzzle');
  await expect(page.locator('.key-bar')).toContainText('SWIPE');
  await touch.button('Quit').tap();
  expect((await player.step(0)).scene).toBe('Menu');
});
