// Choices are made on purpose, and closing the tab neither loses nor rerolls them. Their rules are tested in Node.
import { Rehearsal } from '../scripts/rehearsal';
import { CONTENT } from '../src/content/content';
import { seconds } from '../src/engine/core/units';
import { guardOf } from '../src/engine/simulation/quests';
import { wordsFor } from '../src/engine/simulation/wares';
import { atFinale, worldsEndingIn } from '../tests/finales/staging';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { Player } from './support/player';
import { continueGame, inSideRoom } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const SEED = sampleSeed(9);
const FORTUNE = 5000;

/** What a player would miss. */
const KEPT = [
  'tick',
  'world',
  'camp',
  'embers',
  'score',
  'lives',
  'boons',
  'bag',
  'weapon',
  'offers',
  'rooms',
  'boss',
  'player',
  'quests',
];

const offersOf = ({ game }: Rehearsal, sort: string) =>
  game.state.offers.filter(({ ware }) => ware.sort === sort);
const titleOf = ({ ware }) => wordsFor(CONTENT, ware).title;
const cardsOn = ({ page }: Player) => page.getByRole('list', { name: 'On offer' }).getByRole('listitem');
const cardAtHand = ({ page }: Player) => page.locator('.deal[aria-current=true]');

/** Takes a game up in the page, and gives a rehearsal that runs level with it. */
async function takeUp(player: Player, game) {
  await continueGame(player, game);
  return Rehearsal.ofSaved(game);
}

async function catchUp(player: Player, rehearsal: Rehearsal) {
  const state = await player.follow(rehearsal.takeSteps());
  expect(state.hash).toBe(rehearsal.hash);
  return state;
}

function walkUpAndUse(rehearsal: Rehearsal, { place }) {
  rehearsal.walkTo(place);
  rehearsal.tap('use');
}

/** Closes the tab, goes on in a new one, and checks that all is as it was left. */
async function inNewTab(player: Player) {
  const { page, url } = player;
  const before = await player.state();
  await Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })]);
  const returner = new Player(await page.context().newPage(), url);
  await returner.openMenu();
  await returner.choose('Continue');
  const after = await returner.step(0);
  for (const field of KEPT) expect(after[field], field).toEqual(before[field]);
  return returner;
}

test('mashing J through a camp picks nothing, K takes one boon, and only then does the door lead on', async ({
  player,
}) => {
  const link = { seed: SEED, mode: 'adventure' };
  const rehearsal = Rehearsal.of(link);
  const [boons, [door]] = [offersOf(rehearsal, 'boon'), offersOf(rehearsal, 'door')];
  const start = await player.open(link);
  while (rehearsal.game.state.player.body.x < start.offers.at(-1).x) rehearsal.tap('attack', 7, ['right']);
  walkUpAndUse(rehearsal, door);
  expect(await catchUp(player, rehearsal)).toMatchObject({
    camp: true,
    boons: [],
    weapon: start.weapon,
    offers: start.offers,
  });
  await expect(cardAtHand(player)).toContainText('Take a boon first');

  rehearsal.walkTo(boons[2].place);
  for (let blow = 0; blow < 3; blow++) rehearsal.tap('attack', 7);
  expect((await catchUp(player, rehearsal)).boons).toEqual([]);
  await expect(cardsOn(player).getByRole('heading')).toHaveText(boons.map(titleOf));
  await expect(cardAtHand(player)).toContainText(`${titleOf(boons[2])}Ktake`);

  rehearsal.tap('use');
  walkUpAndUse(rehearsal, boons[0]);
  expect((await catchUp(player, rehearsal)).boons).toEqual([boons[2].ware.boon]);
  await expect(cardsOn(player)).toHaveCount(0);

  walkUpAndUse(rehearsal, door);
  expect(await catchUp(player, rehearsal)).toMatchObject({ scene: 'Level', camp: false, world: 1 });
});

test('a ware shows its price, is refused to the poor, and is bought with K alone', async ({ player }) => {
  const shop = Rehearsal.ofCamp(SEED, 0);
  const [cheap, ...others] = offersOf(shop, 'pickup').toSorted((a, b) => a.price - b.price);
  const dear = others.at(-1);
  shop.game.state.run.embers = cheap.price;
  const rehearsal = await takeUp(player, shop.game);

  walkUpAndUse(rehearsal, dear);
  expect((await catchUp(player, rehearsal)).embers).toBe(cheap.price);
  await expect(cardAtHand(player)).toContainText(
    `${titleOf(dear)}${dear.price}${dear.price - cheap.price} embers short`,
  );

  rehearsal.walkTo(cheap.place);
  rehearsal.tap('attack', 20);
  const { embers, offers } = await catchUp(player, rehearsal);
  expect(embers).toBe(cheap.price);
  await expect(cardAtHand(player)).toContainText(`${titleOf(cheap)}${cheap.price}Kbuy`);
  const bought = await player.hold(['KeyK'], 1);
  expect([bought.embers, bought.offers.length]).toEqual([0, offers.length - 1]);
});

test('a camp comes back with its boons, and the door that is chosen leads where its card said', async ({
  player,
}) => {
  const rehearsal = await takeUp(player, Rehearsal.ofCamp(SEED, 0).game);
  const [[boon], [, door]] = [offersOf(rehearsal, 'boon'), offersOf(rehearsal, 'door')];
  rehearsal.walkTo(boon.place);
  await catchUp(player, rehearsal);

  const returner = await inNewTab(player);
  rehearsal.tap('use');
  rehearsal.walkTo(door.place);
  expect((await returner.follow(rehearsal.takeSteps())).boons).toEqual([boon.ware.boon]);
  const { biome, twist, prize } = door.ware.door;
  const { title } = CONTENT.twists.get(twist);
  await expect(cardsOn(returner)).toHaveCount(2);
  for (const words of [titleOf(door), title, `Prize: ${titleOf({ ware: prize })}`])
    await expect(cardAtHand(returner)).toContainText(words);

  expect(await returner.hold(['KeyK'], 2)).toMatchObject({ camp: false, world: 2, twist });
  expect((await returner.world()).tiles[0].biome).toBe(biome);
  await returner.press('Escape');
  await expect(returner.page.getByRole('list', { name: 'Build' }).getByTitle(title)).toBeVisible();
});

test('a purchase is kept, and neither a bought choice nor the next shelf is dealt again', async ({
  player,
}) => {
  const rehearsal = await takeUp(player, Rehearsal.ofCamp(SEED, 0, { embers: FORTUNE }).game);
  const { state } = rehearsal.game;
  const [[ware], [choice], [restock]] = ['pickup', 'choice', 'restock'].map((sort) =>
    offersOf(rehearsal, sort),
  );
  walkUpAndUse(rehearsal, ware);
  walkUpAndUse(rehearsal, choice);
  expect((await catchUp(player, rehearsal)).embers).toBe(FORTUNE - ware.price - choice.price);

  const returner = await inNewTab(player);
  const titles = state.interlude.offer.map((kind) => CONTENT.boons.get(kind).title);
  await expect(returner.page.locator('.card').getByRole('heading')).toHaveText(titles);
  rehearsal.hold([], seconds(1));
  rehearsal.tap('confirm');
  walkUpAndUse(rehearsal, restock);
  const { offers, boons } = await returner.follow(rehearsal.takeSteps());
  expect(state.restocks).toBe(1);
  expect([boons, offers.map(({ title }) => title)]).toEqual([state.player.boons, state.offers.map(titleOf)]);
});

test("a side room's fight goes on where it was left", async ({ player }) => {
  const rehearsal = await takeUp(player, inSideRoom('den').game);
  await expect(cardAtHand(player)).toContainText(/Price: An ambush.*Prize: /);
  rehearsal.tap('use', 10);
  const { enemies } = await catchUp(player, rehearsal);

  const returner = await inNewTab(player);
  expect((await returner.state()).enemies).toEqual(enemies);
  await expect(returner.page.getByRole('list', { name: 'Quests' })).toContainText('wave 1 of');
});

test("a gambler's stake stays paid, and the tosses fall as they would have", async ({ player }) => {
  const { game } = inSideRoom('gambler');
  game.state.run.embers = FORTUNE;
  const rehearsal = await takeUp(player, game);
  const { run } = rehearsal.game.state;
  let gambler = player;
  while (rehearsal.game.state.rooms.some(({ kind, phase }) => kind === 'gambler' && phase !== 'over')) {
    rehearsal.tap('use');
    expect(await gambler.follow(rehearsal.takeSteps())).toMatchObject({
      embers: run.embers,
      lives: run.lives,
    });
    gambler = await inNewTab(gambler);
  }
  expect(run.embers).toBeLessThan(FORTUNE);
});

const FINALES = {
  chase: ({ state }, from) => state.finale.hasBegun && state.tick > from + seconds(3),
  guardian: (game) => guardOf(game).hp < guardOf(game).health,
};

for (const [finale, isUnderWay] of Object.entries(FINALES))
  test(`a ${finale} goes on where it was left`, async ({ player }) => {
    const [routed] = worldsEndingIn(finale, 1, 0);
    const rehearsal = await takeUp(player, atFinale(routed).game);
    const { game } = rehearsal;
    const from = game.state.tick;
    expect(rehearsal.autopilotUntil(() => isUnderWay(game, from), seconds(30))).toBe(true);
    await catchUp(player, rehearsal);

    const returner = await inNewTab(player);
    const sequel = Rehearsal.ofSaved(game);
    expect(sequel.game.state.finale).toEqual(game.state.finale);
    sequel.autopilotFor(seconds(1));
    await catchUp(returner, sequel);
  });
