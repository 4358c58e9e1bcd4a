import { Rehearsal } from '../../scripts/rehearsal';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { LAIR_STAGE } from '../../tests/support/content';
import { besideVillager, continueGame, openWithSave, standingAt } from './staging';

const BEST = {
  seed: 'the longest seed that anyone is likely to type',
  ticks: 20_000,
  medal: 'silver',
  handicap: 0,
  generator: 1,
};
const RECORDS = {
  bests: { adventure: BEST, classic: BEST },
  dailies: Object.fromEntries([1, 2, 3, 4, 5, 6].map((day) => [`2031-03-0${day}`, BEST])),
  arena: { bestLength: 412 },
};

/** Each leads through some screens at their fullest, and calls `see` with a caption and a selector of what is on top. */
export const TOURS = {
  async menus(player, seed, see) {
    const game = suspend(besideVillager(seed), 'adventure');
    const suspended = range(SAVE_FORMAT.games.capacity).map((index) => ({ ...game, id: String(index) }));
    await openWithSave(player, { ...RECORDS, assisted: RECORDS, wins: 3, suspended });
    await player.step(0);
    await see('Menu', '.main-menu');
    await player.choose('Play');
    await see('A question', '.dialog');
    await player.press('Escape');
    await player.choose('Records');
    await see('Records', '.dialog');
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

    const game = standingAt(seed, ({ world }) => world.vault.place);
    game.state.player.bag = ['blaster', 'bomb', 'potion'].map((kind) => ({ kind, count: 3 }));
    await continueGame(player, game);
    await see('HUD', '.hud');
    await player.press('Escape');
    await see('Pause', '.dialog');
    await player.press('Escape');
    await player.hold(['KeyK'], seconds(1));
    await see('Vault', '.vault');

    offerBoons(game, 'exit');
    await continueGame(player, game);
    await see('Boons', '.boons');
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

/** Makes touch the device in use, by a tap beside the view. */
export function touchAside({ page }) {
  return page.touchscreen.tap(10, 100);
}
