// What a run leaves behind: deeds, pages of the almanac, records and the words of its results.
import { describe, expect, test } from 'vitest';
import { censusOf } from '../../src/cli/census';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { NO_INPUT } from '../../src/engine/core/input';
import { seconds } from '../../src/engine/core/units';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { createGame } from '../../src/engine/simulation/newGame';
import { parTicks } from '../../src/engine/simulation/par';
import { teleport } from '../../src/engine/simulation/safeGround';
import { statOf } from '../../src/engine/simulation/stats';
import { quit } from '../../src/engine/simulation/tick';
import { isUnlocked, lastHeroOf } from '../../src/platform/storage/progress';
import { resultOfDaily } from '../../src/platform/storage/records';
import { allPagesOf, idsInSight } from '../../src/play/almanac';
import { Session } from '../../src/play/session';
import { deedOf } from '../../src/ui/heroChoice';
import { killerWords } from '../../src/ui/killerWords';
import { hall } from '../adventure/arenas';
import { Browser } from '../support/browser';
import { LAIR_STAGE, resumed } from '../support/content';
import { worldFrom } from '../support/level';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

const SAFE = '.P...V';
const FAR = '.'.repeat(30);

/** A run in a hall with this on its floor. */
function begin(browser, floor, { mode = 'adventure', seed = 'test', ...options } = {}) {
  const routed = worldFrom(hall(floor), { seed });
  const game = createGame(CONTENT, routed, mode === 'daily' ? 'adventure' : mode, options);
  return new Session({ mode, seed, ...options }, game, browser.saveFile());
}

function wait(session, ticks) {
  for (let left = ticks; left > 0 && !session.game.state.outcome; left--) session.tick(NO_INPUT);
  return session;
}

/** Stands still on the last point of the last life. */
function lose(session) {
  const { game } = session;
  game.state.run.lives = 1;
  Object.assign(game.state.player, { wounds: statOf(game, 'health') - 1, sheltered: false });
  expect(wait(session, seconds(30)).game.state.outcome).toBe('lost');
  return session;
}

function end(session, outcome, tally = {}) {
  Object.assign(wait(session, 1).game.state.tally, tally);
  if (outcome === 'quit') quit(session.game);
  else session.game.state.outcome = outcome;
  session.autosave.follow();
  return session;
}

const heroesOf = (save) => CONTENT.heroes.all.filter((it) => isUnlocked(save, it)).map(({ kind }) => kind);

describe('deeds', () => {
  test.each(['lost', 'won'])(
    'the first run that is %s unlocks a hero, and only that run tells of it',
    (outcome) => {
      const browser = new Browser();
      expect(heroesOf(browser.read())).toEqual(['lamplighter']);
      const [first, second] = [1, 2].map(() => end(begin(browser, SAFE), outcome).autosave.firsts.heroes);
      expect([first, second, heroesOf(browser.read())]).toEqual([['sapper'], [], ['lamplighter', 'sapper']]);
    },
  );

  test('a run that is given up is not finished', () => {
    const browser = new Browser();
    end(begin(browser, SAFE), 'quit');
    expect(heroesOf(browser.read())).toEqual(['lamplighter']);
  });

  test('the nearest run is kept, and runs do not add up', () => {
    const [browser, wildcat] = [new Browser(), CONTENT.heroes.get('wildcat')];
    const shares = [10, 10, 10, 3].map((bestChain) =>
      wildcat.deed.progress(end(begin(browser, SAFE), 'quit', { bestChain }).game),
    );
    expect(browser.read().deeds).toEqual({ wildcat: shares[0] });
    expect(deedOf(browser.read(), wildcat)).toMatch(/^Make a chain of \d+ \(best so far: \d\d%\)\.$/);
  });

  test('one that is done before a reload is kept, and still told at the end', () => {
    const browser = new Browser();
    const before = wait(begin(browser, SAFE), 1);
    before.game.state.tally.bestChain = 1000;
    before.autosave.save();
    expect(heroesOf(browser.read())).toContain('wildcat');

    const [resume] = browser.read().suspended;
    const after = new Session({ ...resume, resume }, resumed(resume), browser.saveFile());
    expect(end(after, 'lost').autosave.firsts).toEqual({
      heroes: ['wildcat', 'sapper'],
      pages: ['weapon:blade'],
    });
  });

  test("a link's locked hero can be played, and stays locked", () => {
    const browser = new Browser();
    end(begin(browser, SAFE, { hero: 'miser' }), 'lost', { embersEarned: 1 });
    const save = { ...browser.read(), hero: 'miser' };
    expect([save.bests[0].hero, lastHeroOf(CONTENT, save).kind]).toEqual(['miser', 'lamplighter']);
    expect(lastHeroOf(CONTENT, { ...save, hero: 'sapper' }).kind).toBe('sapper');
  });

  test("the autopilot's win earns nothing", () => {
    const browser = new Browser();
    const session = begin(browser, '.P.H.V', { watch: true });
    session.game.world.stage = LAIR_STAGE;
    const { game } = wait(session, seconds(30));
    expect([game.state.outcome, browser.read()]).toEqual(['won', SAVE_FORMAT.fresh]);
  });

  test('a win in Classic is a record, and no deed or page', () => {
    const browser = new Browser();
    end(begin(browser, '.P.H.V', { mode: 'classic' }), 'won');
    expect(browser.read()).toEqual({
      ...SAVE_FORMAT.fresh,
      bests: [expect.objectContaining({ mode: 'classic', hero: null, score: null, ticks: 1 })],
    });
  });
});

describe('the almanac', () => {
  const pages = allPagesOf(CONTENT);

  test('has one page, with words, for every trait, device, weapon, boon, room and twist', () => {
    const { traits, devices, weapons, boons, rooms, twists } = censusOf(CONTENT);
    const kinds = [traits, devices, weapons, CONTENT.properties.kinds, boons, rooms, twists].flat();
    expect(pages.map(({ kind }) => kind).sort()).toEqual(kinds.sort());
    expect(new Set(pages.map(({ id }) => id)).size).toBe(pages.length);
    expect(pages.filter(({ text }) => text.length === 0)).toEqual([]);
  });

  test('opens for what comes near, and not for what is far off', () => {
    const browser = new Browser();
    const session = wait(begin(browser, `.P...^${FAR}x${FAR}H..V`), 1);
    expect(browser.read().almanac).toEqual(['device:spring', 'weapon:blade']);

    const { game } = session;
    teleport(game, game.state.player, { column: 60, row: 6 });
    wait(session, seconds(0.5));
    teleport(game, game.state.player, { column: 1, row: 6 });
    session.autosave.save();
    expect(browser.read().almanac.slice(2)).toEqual(['trait:walks', 'trait:lunges']);
  });

  test('opens for boons that were on offer for a single tick', () => {
    const browser = new Browser();
    const session = wait(begin(browser, SAFE), 1);
    offerBoons(session.game, 'room');
    const ids = session.game.state.interlude.offer.map((kind) => `boon:${kind}`);
    wait(session, 1).game.state.interlude = null;
    session.autosave.save();
    expect([ids.length, browser.read().almanac]).toEqual([3, expect.arrayContaining(ids)]);
  });

  test("opens for a world's twist, rooms, machines and lanterns", () => {
    const game = createGame(CONTENT, sharedWorld(sampleSeed(0), 'adventure', 1), 'adventure');
    const { rooms, machines, highLines, twist } = game.world;
    const things = [
      ...rooms.map(({ kind, place }) => [`room:${kind}`, place]),
      ...machines.map((machine) => [`machine:${machine.kind}`, machine]),
      ['lantern:lantern', highLines[0].lanterns[0]],
      [`twist:${twist}`, rooms[0].place],
    ];
    for (const [id, place] of things) {
      teleport(game, game.state.player, place);
      expect(idsInSight(game)).toContain(id);
      expect(pages.map((page) => page.id)).toContain(id);
    }
  });
});

describe('the record of a run', () => {
  test.each(['adventure', 'endless'])('that is lost in %s has its score, hero and handicap', (mode) => {
    const browser = new Browser();
    const session = begin(browser, '.PH..V', { mode, hero: 'sapper', handicap: 1 });
    session.game.state.tally.embersEarned = 70;
    const { tick } = lose(session).game.state;
    expect(browser.read()).toMatchObject({
      wins: 0,
      suspended: [],
      bests: [{ mode, hero: 'sapper', handicap: 1, outcome: 'lost', score: 70, ticks: tick, medal: null }],
    });
  });

  test.each([
    [seconds(1) - 1, 'gold'],
    [seconds(1), 'silver'],
  ])('that is won %i ticks after par has %s', (over, medal) => {
    const browser = new Browser();
    const session = begin(browser, SAFE);
    session.game.state.tick = parTicks(session.game) + over - 1;
    end(session, 'won');
    expect(browser.read().bests[0].medal).toBe(medal);
  });

  test('is news only if it is the best', () => {
    const browser = new Browser();
    const news = [5, 9, 9, 7].map(
      (embersEarned) => end(begin(browser, SAFE), 'lost', { embersEarned }).autosave.news,
    );
    expect(news).toEqual([[], ['Your best score yet!'], [], []]);
    expect(end(begin(browser, SAFE), 'won').autosave.news).toEqual([
      'Your best time yet!',
      `Handicap unlocked: ${CONTENT.handicaps[0].title}.`,
    ]);
  });

  test('of a Daily is there once it has begun, and adds to the streak', () => {
    const browser = new Browser();
    const daily = (seed) => begin(browser, SAFE, { mode: 'daily', seed });
    daily('2027-02-27').autosave.follow();
    wait(daily('2027-02-28'), 1);
    expect(end(daily('2027-03-01'), 'lost').autosave.news).toEqual(['Daily streak: 2 days.']);
    expect(browser.read().dailies.map(resultOfDaily)).toMatchObject([
      { seed: '2027-02-28', outcome: 'quit' },
      { seed: '2027-03-01', outcome: 'lost' },
    ]);
  });
});

describe('what killed the player', () => {
  test('is the creature or the device that took the last life', () => {
    const byCreature = lose(begin(new Browser(), '.PH..V'));
    const onSpikes = begin(new Browser(), '.P.x.V');
    teleport(onSpikes.game, onSpikes.game.state.player, { column: 3, row: 5 });
    Object.assign(onSpikes.game.state.player, { safeTicks: 0 });
    expect([byCreature, lose(onSpikes)].map(({ game }) => killerWords(CONTENT, game.state.killer))).toEqual([
      'H (walks, lunges)',
      'Spikes',
    ]);
  });

  test.each([
    ['serpent', 'Ossa', 'Ossa, the serpent'],
    ['chase', null, 'The chase'],
    ['blast', null, 'A blast'],
    ['spikedBack', null, 'Spiked back'],
  ])('is told in words for %s', (kind, name, words) => {
    expect(killerWords(CONTENT, { kind, name })).toBe(words);
  });
});
