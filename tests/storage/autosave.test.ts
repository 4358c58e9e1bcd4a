import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { inputBetween, NO_INPUT } from '../../src/engine/core/input';
import { teleport } from '../../src/engine/simulation/safeGround';
import { quit } from '../../src/engine/simulation/tick';
import { startGame } from '../../src/generation/world/nextWorld';
import { launchOf } from '../../src/platform/links/launch';
import { NO_RECORDS } from '../../src/platform/storage/records';
import { Session } from '../../src/play/session';
import { adventureFrom, hall } from '../adventure/arenas';
import { Browser } from '../support/browser';
import { resumed } from '../support/content';

function browser() {
  const shared = new Browser();
  return {
    read: () => shared.read(),
    /** A tab that has played so many ticks, and saved. */
    tab(ticks, launch = {}) {
      const { game } = adventureFrom(hall('.P...V'));
      const session = new Session({ mode: 'adventure', seed: 'test', ...launch }, game, shared.saveFile());
      for (let left = ticks; left > 0; left--) session.tick(NO_INPUT);
      if (ticks > 0) session.autosave.save();
      return session;
    },
  };
}

test('a tab that was left open does not undo what another has played since', () => {
  const { read, tab } = browser();
  const stale = tab(5);
  const fresh = tab(50, { resume: read().suspended[0] });
  stale.autosave.save();
  expect(read().suspended[0].tick).toBe(50);

  quit(fresh.game);
  fresh.autosave.follow();
  stale.autosave.save();
  expect(read().suspended).toEqual([]);
});

test('a tick that throws is never saved', () => {
  const { read, tab } = browser();
  const session = tab(5);
  session.game.state.items = null;
  expect(() => session.tick(NO_INPUT)).toThrow();
  session.autosave.save();
  expect(read().suspended[0].tick).toBe(5);
});

test('an assisted game counts as a win, and its time is kept apart', () => {
  const { read, tab } = browser();
  const session = tab(1);
  session.autosave.isAssisted = true;
  session.game.state.outcome = 'won';
  session.autosave.follow();
  expect([read().wins, read().bests]).toEqual([1, NO_RECORDS.bests]);
  expect(read().assisted.bests).toMatchObject([{ seed: 'test', ticks: 1 }]);
});

test('a game stays assisted when it is suspended and continued', () => {
  const { read, tab } = browser();
  const { autosave } = tab(5);
  expect(tab(0, { resume: read().suspended[0] }).autosave.isAssisted).toBe(false);
  autosave.isAssisted = true;
  autosave.save();
  expect(tab(0, { resume: read().suspended[0] }).autosave.isAssisted).toBe(true);
});

test("what is taken in a camp is saved at once, with the run's mode and hero", () => {
  const shared = new Browser();
  const launch = { mode: 'endless', seed: 'camper', hero: 'wildcat' };
  const game = startGame(CONTENT, launch.seed, launch.mode, launch);
  const session = new Session(launch, game, shared.saveFile());
  for (const sort of ['weapon', 'boon']) {
    const { place, ware } = game.state.offers.findLast((offer) => offer.ware.sort === sort);
    teleport(game, game.state.player, place);
    for (let left = 10; left > 0; left--) session.tick(NO_INPUT);
    session.tick(inputBetween(new Set(), new Set(['use'])));

    const [saved] = shared.read().suspended;
    const { mode, state } = resumed(saved);
    expect([state.player.weapon, ...state.player.boons]).toContainEqual(ware[sort]);
    expect([mode, state.offers, launchOf(saved)]).toMatchObject(['endless', game.state.offers, launch]);
  }
});
