import { expect } from '@playwright/test';
import { Rehearsal } from '../../scripts/rehearsal';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { statOf } from '../../src/engine/simulation/stats';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { allPagesOf } from '../../src/play/almanac';
import { adventureFrom } from '../../tests/adventure/arenas';
import { LAIR_STAGE } from '../../tests/support/content';
import { dailiesOn, runWith } from '../../tests/support/records';
import { layoutFaults } from './layoutFaults';
import { besideVillager, continueGame, inSideRoom, openWithSave, screenWith } from './staging';

const LONG_SEED = 'the longest seed that anyone is likely to type';
const RECORDS = {
  bests: [
    runWith({ mode: 'classic', seed: LONG_SEED }),
    runWith({ generator: 1, hero: null, score: null }),
    ...range(3).flatMap((place) => [
      runWith({ seed: LONG_SEED, handicap: 5, score: 10_000 + place }),
      runWith({ mode: 'endless', outcome: 'lost', stage: 11, medal: null, score: 100_000 + place }),
    ]),
  ],
  dailies: dailiesOn(range(12)),
  arena: { bestLength: 412 },
};

/** A run of Endless with all that its results can tell, a step away from its last death. */
function doomedRun() {
  const [species] = CONTENT.species.all.filter(({ traits }) => traits.length === 3 && traits[0] === 'walks');
  const enemies = { name: 'Belisandra', kind: species.kind };
  const { game } = adventureFrom(screenWith('.P.H'), { seed: LONG_SEED, mode: 'endless', enemies });
  const { run, player, tally } = game.state;
  const route = range(4).map((index) => ({
    index: 0,
    biome: CONTENT.biomes.kinds[index],
    twist: CONTENT.twists.kinds[index],
    prize: null,
  }));
  game.world.stage = 11;
  Object.assign(run, { lives: 1, finales: 11, spareTicks: seconds(700), route });
  Object.assign(tally, { embersEarned: 100_000, bestChain: 24, kills: 900 });
  player.boons = CONTENT.boons.all
    .filter(({ absorb }) => !absorb)
    .slice(0, 20)
    .map(({ kind }) => kind);
  player.wounds = statOf(game, 'health') - 1;
  return game;
}

/** Each leads through some screens at their fullest, and calls `see` with a caption and a selector of what is on top. */
export const TOURS = {
  async menus(player, seed, see) {
    const game = suspend(besideVillager(seed), 'adventure');
    const suspended = range(SAVE_FORMAT.games.capacity).map((index) => ({ ...game, id: String(index) }));
    const almanac = allPagesOf(CONTENT).flatMap(({ id }, index) => (index % 3 ? [] : id));
    await openWithSave(player, {
      ...RECORDS,
      assisted: RECORDS,
      wins: 3,
      suspended,
      almanac,
      deeds: { miser: 0.5 },
    });
    await player.step(0);
    await see('Menu', '.main-menu');
    await player.select('Hero');
    await player.press('ArrowLeft');
    await see('A locked hero', '.main-menu');
    await player.press('ArrowRight');
    await player.choose('Play');
    await see('A question', '.dialog');
    await player.press('Escape');
    await player.choose('Records');
    await see('Records', '.dialog');
    await player.press('ArrowRight');
    await see('Dailies', '.dialog');
    await player.press('Escape');
    await player.choose('Almanac');
    await see('Almanac', '.dialog');
    await player.press('Escape');
    await player.choose('Settings');
    await see('Settings', '.dialog');
    await player.choose('Keys');
    await see('Keys', '.dialog:last-child');
    await player.open({ mode: 'chess' });
    await see('A bad link', '.main-menu');
  },

  async interludes(player, seed, see) {
    await continueGame(player, besideVillager(seed));
    await player.hold(['KeyK'], seconds(4));
    await see('Dialogue', '.dialogue');

    const { game } = inSideRoom('lockedVault');
    game.state.player.bag = ['blaster', 'bomb', 'potion'].map((kind) => ({ kind, count: 3 }));
    await continueGame(player, game);
    await see('HUD', '.hud');
    await player.press('Escape');
    await see('Pause', '.dialog');
    await player.press('Escape');
    await player.hold(['KeyK'], seconds(1));
    await see('Vault', '.vault');

    offerBoons(game, 'room');
    await continueGame(player, game);
    await see('Boons', '.boons');
  },

  async camp(player, seed, see) {
    const { game } = Rehearsal.ofCamp(seed, 0, { embers: 60 });
    const rehearsal = Rehearsal.ofSaved(game);
    await continueGame(player, game);
    for (const sort of ['boon', 'weapon', 'door']) {
      rehearsal.walkTo(game.state.offers.find(({ ware }) => ware.sort === sort).place);
      await player.follow(rehearsal.takeSteps());
      await see(`A camp's ${sort}`, '.deals');
    }
  },

  async ending(player, seed, see) {
    const lair = Rehearsal.ofStage(seed, LAIR_STAGE);
    const showWhen = async (condition, ticks) => {
      lair.autopilotUntil(condition);
      await continueGame(player, lair.game);
      await player.step(ticks);
    };
    await showWhen(({ state }) => state.interlude, seconds(2.5));
    await see('Cut-scene', '.letterbox');
    await showWhen(({ state }) => state.boss.act === 'tell', 30);
    await see('Serpent', '.hud');
    await showWhen(({ state }) => state.boss.hp === 0, seconds(60));
    await see('Stats', '.stats');

    await continueGame(player, doomedRun());
    await player.hold(['KeyD'], 5);
    await player.step(seconds(60));
    await see('A lost run', '.stats');
  },

  async otherModes(player, seed, see) {
    await player.open({ seed, mode: '2048' });
    for (let round = 0; round < 8; round++)
      await player.press('ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowDown');
    await see('2048', '.side, .key-bar');
    await player.press('KeyX');
    await see('Its menu', '.puzzle-menu');
    await player.open({ seed, mode: 'arena' });
    await player.step(30);
    await see('Arena', '.arena-hud');
    await player.endGame();
    await see('Its results', '.stats');
  },
};

/** Waits for what has changed to be drawn, and ends every entrance. */
export function settle({ page }) {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations())
      if (Number.isFinite(animation.effect.getComputedTiming().endTime)) animation.finish();
  });
}

/** Looks at a screen that should fill a phone, turns the phone, and looks again. */
export async function expectSoundLayouts(player, caption) {
  const { page } = player;
  const { width, height } = page.viewportSize();
  for (const size of [
    { width, height },
    { width: height, height: width },
  ]) {
    await page.setViewportSize(size);
    await expect(page.locator('.stage')).toHaveAttribute(
      'data-shape',
      size.height > size.width ? 'upright' : 'low',
    );
    await settle(player);
    expect.soft(await page.evaluate(layoutFaults), `${caption}, ${size.width} wide`).toEqual([]);
  }
}

/** Makes touch the device in use, by a tap beside the view. */
export function touchAside({ page }) {
  return page.touchscreen.tap(2, 100);
}
