// Two tabs do anything in any order. The model holds what has been saved, and lets go only when the player says so.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SAVE_FORMAT } from '../../src/content/saves';
import { NO_INPUT } from '../../src/engine/core/input';
import { PuzzleStore } from '../../src/games/2048/puzzleSave';
import { DIRECTIONS } from '../../src/games/2048/rules/board';
import { play, startRound } from '../../src/games/2048/rules/round';
import { exportText, planImport } from '../../src/platform/storage/transfer';
import { Session } from '../../src/play/session';
import { adventureFrom, hall } from '../adventure/arenas';
import { Browser } from '../support/browser';
import { resumed } from '../support/content';

/** A game or a board on screen, kept as its scene keeps it. */
function adventure(saveFile, mode, seed, resume?) {
  const game = resume ? resumed(resume) : adventureFrom(hall('.P...V'), { seed }).game;
  const session = new Session({ mode, seed, resume }, game, saveFile);
  const { autosave } = session;
  return {
    slot: autosave.slot,
    progress: () => game.state.tick,
    play: () => session.tick(NO_INPUT),
    save: () => autosave.save(),
    end(isWon) {
      game.state.outcome = isWon ? 'won' : 'quit';
      autosave.follow();
      return Number(isWon);
    },
  };
}

function puzzle(saveFile, seed, stored?) {
  const store = new PuzzleStore(saveFile, stored);
  let round = stored ?? startRound(seed, { size: 8, target: 2048 });
  return {
    slot: store.slot,
    progress: () => round.moves,
    play() {
      round = DIRECTIONS.map((direction) => play(round, direction)).find(Boolean).round;
      store.keep(round);
    },
    save: () => store.keep(round),
    end() {
      store.slot.clear();
      return 0;
    },
  };
}

const entriesOf = (save) => [...save.suspended, ...save.puzzle.rounds];
const progressOf = (entry) => entry.tick ?? entry.moves;

class Visit {
  readonly browser = new Browser();
  readonly tabs = [0, 1].map(() => ({ saveFile: this.browser.saveFile(), shown: null }));
  /** How far each game is known to have been saved, by its id. */
  readonly promised = new Map();
  readonly exports = [];
  readonly troubles = new Set();
  wins = 0;

  /** A game that does not say otherwise is saved as it stands. */
  save({ shown }) {
    if (!shown) return;
    shown.save();
    if (shown.slot.trouble) this.troubles.add(shown.slot.trouble);
    else if (shown.progress() > 0) this.promised.set(shown.slot.id, shown.progress());
  }

  close(tab) {
    this.save(tab);
    Object.assign(tab, { saveFile: this.browser.saveFile(), shown: null });
  }

  open(tab, entry) {
    tab.shown = entry.board
      ? puzzle(tab.saveFile, entry.seed, entry)
      : adventure(tab.saveFile, entry.mode, entry.seed, entry);
  }

  check() {
    const save = this.browser.read();
    const saved = new Map(entriesOf(save).map((entry) => [entry.id, progressOf(entry)]));
    for (const [id, progress] of this.promised) expect(saved.get(id)).toBeGreaterThanOrEqual(progress);
    expect(save.wins).toBe(this.wins);
  }
}

const pick = (list, number) => list[number % list.length];

const DEEDS = {
  start(visit, tab, number) {
    visit.close(tab);
    const [mode, seed] = [
      pick(['adventure', 'daily', '2048'], number),
      pick(['2031-01-01', '2031-01-02'], number),
    ];
    tab.shown = mode === '2048' ? puzzle(tab.saveFile, seed) : adventure(tab.saveFile, mode, seed);
    DEEDS.play(visit, tab, number);
    visit.save(tab);
  },
  continue(visit, tab, number) {
    visit.close(tab);
    const entry =
      pick(entriesOf(tab.saveFile.read()).slice(0, 2), number) ?? tab.saveFile.read().puzzle.rounds[0];
    if (entry) visit.open(tab, entry);
  },
  continueBoard(visit, tab) {
    visit.close(tab);
    const [entry] = tab.saveFile.read().puzzle.rounds;
    if (entry) visit.open(tab, entry);
  },
  play(_visit, { shown }, number) {
    for (let left = 1 + (number % 4); left > 0; left--) shown?.play();
  },
  pause: (visit, tab) => visit.save(tab),
  close: (visit, tab) => visit.close(tab),
  crash: (visit, tab) => Object.assign(tab, { saveFile: visit.browser.saveFile(), shown: null }),
  reload(visit, tab) {
    const id = tab.shown?.slot.id;
    visit.close(tab);
    const entry = entriesOf(tab.saveFile.read()).find((it) => it.id === id);
    if (entry) visit.open(tab, entry);
  },
  end(visit, tab, number) {
    if (!tab.shown) return;
    // To end a game gives up that game, and not what another tab has made of it.
    if (!tab.shown.slot.trouble) visit.promised.delete(tab.shown.slot.id);
    visit.wins += tab.shown.end(number % 2 === 0);
    tab.shown = null;
  },
  answer(visit, tab, number) {
    const slot = tab.shown?.slot;
    if (slot?.trouble === 'full') {
      const dropped = pick(slot.others, number);
      visit.promised.delete(dropped.id);
      slot.drop(dropped);
    } else if (slot?.trouble && number % 2) slot.fork();
    else if (slot?.trouble) {
      visit.promised.delete(slot.id);
      slot.takeOver();
    }
    visit.save(tab);
  },
  export: (visit, { saveFile }) => visit.exports.push(exportText(SAVE_FORMAT, saveFile.read())),
  import(visit, { saveFile }, number) {
    const text = pick(visit.exports, number);
    if (text) saveFile.update((own) => planImport(SAVE_FORMAT, own, SAVE_FORMAT.parse(text)).save);
  },
};

test('no game, board or win is lost unless the player has said so', () => {
  const deed = fc.constantFrom(...Object.keys(DEEDS), 'start', 'start', 'play', 'play', 'pause');
  const troubles = new Set();
  fc.assert(
    fc.property(
      fc.array(fc.tuple(deed, fc.nat(1), fc.nat(11)), { minLength: 60, maxLength: 80 }),
      (deeds) => {
        const visit = new Visit();
        for (const [name, tab, number] of deeds) {
          DEEDS[name](visit, visit.tabs[tab], number);
          visit.check();
        }
        for (const trouble of visit.troubles) troubles.add(trouble);
      },
    ),
    { seed: 12, numRuns: 30 },
  );
  expect([...troubles].sort()).toEqual(['full', 'overtaken']);
});
