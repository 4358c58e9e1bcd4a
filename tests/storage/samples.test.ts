// Each sample was written by a release. They are never edited or made again.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FULL_HEALTH } from '../../src/content/bosses/serpent/serpentState';
import { litBomb } from '../../src/content/pickups/bomb';
import { SAVE_FORMAT } from '../../src/content/saves';
import { checksumOf } from '../../src/engine/core/text';
import { seconds } from '../../src/engine/core/units';
import { woundEnemy } from '../../src/engine/simulation/damage';
import { questsOf } from '../../src/engine/simulation/quests';
import { healthOf } from '../../src/engine/simulation/stats';
import { supplyWorld, worldsAhead } from '../../src/generation/world/nextWorld';
import { launchOf } from '../../src/platform/links/launch';
import { resultOfDaily } from '../../src/platform/storage/records';
import { SAVE_VERSION } from '../../src/platform/storage/save';
import { pack, unpack } from '../../src/platform/storage/suspendedGame';
import { Session } from '../../src/play/session';
import { sheetsOf } from '../../src/ui/recordSheets';
import { Browser } from '../support/browser';
import { reloaded, resumed } from '../support/content';
import { Play } from '../support/level';
import { flyToEnd } from '../support/pilot';

const textOf = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), 'utf8');
const open = (name) => resumed(SAVE_FORMAT.parse(textOf(`format1/${name}`)).suspended[0]);

/** What each game of format 1 was in its own release. */
const FACTS = JSON.parse(textOf('format1/facts'));

function factsOf(game) {
  const { player, run, tally, interlude, enemies, boss } = game.state;
  return {
    world: game.world.stage + 1,
    lives: run.lives,
    hp: healthOf(game),
    x: Math.round(player.body.x),
    y: Math.round(player.body.y),
    held: player.held?.name ?? null,
    boons: player.boons,
    bag: player.bag,
    kills: tally.kills,
    interlude: interlude?.kind ?? null,
    done: questsOf(game).map(({ parts }) => parts.map(({ goal }) => !goal)),
    enemies: enemies.map(({ name }) => name),
    // Its share of the 60 that it had then.
    serpentHp: boss ? (60 * boss.hp) / FULL_HEALTH : undefined,
  };
}

test('a save of format 1 opens whole, and its game plays to a win', () => {
  const { suspended, bests, dailies, ...stored } = JSON.parse(textOf('version1'));
  const { mode, seed, stage, tick } = suspended;
  const save = SAVE_FORMAT.parse(textOf('version1'));
  expect(save).toMatchObject({ ...stored, version: SAVE_VERSION, suspended: [{ mode, seed, stage, tick }] });
  expect([stored.wins, stored.puzzle.rounds.length]).not.toContain(0);
  expect([...save.bests, ...save.dailies.map(resultOfDaily)]).toMatchObject([
    { mode: 'classic', outcome: 'won', ...bests.classic },
    { mode: 'adventure', outcome: 'won', seed: '2026-12-25', ...dailies['2026-12-25'] },
  ]);
  expect(SAVE_FORMAT.parse(SAVE_FORMAT.stringify(save))).toEqual(save);
  expect(flyToEnd(resumed(save.suspended[0]))).toBe('won');
});

test("its wins have done their deeds, and only its Adventures are an earlier generator's", () => {
  const save = SAVE_FORMAT.parse(textOf('version1'));
  const rowsOn = sheetsOf(SAVE_FORMAT, save, '2026-12-26').map(({ title, rows }) => [title, rows.length]);
  expect(save.deeds).toEqual({ sapper: 1, miser: 1 });
  expect(Object.fromEntries(rowsOn)).toEqual({
    'Best runs': 2,
    Dailies: 0,
    'Other games': 2,
    'Earlier version': 1,
  });
});

test("a game of format 1 leaves an earlier generator's record", () => {
  const browser = new Browser();
  const [resume] = SAVE_FORMAT.parse(textOf('format1/serpent')).suspended;
  const { game, autosave } = new Session(launchOf(resume), resumed(resume), browser.saveFile());
  game.state.outcome = 'won';
  autosave.follow();
  expect(browser.read().bests).toMatchObject([{ seed: resume.seed, generator: 1 }]);
});

test('a save of format 1 may lack the parts that were added to it later', () => {
  const bare = {
    ...JSON.parse(textOf('version1')),
    settings: undefined,
    assisted: undefined,
    puzzle: undefined,
  };
  const { settings, assisted, puzzle } = SAVE_FORMAT.fresh;
  expect(SAVE_FORMAT.parse(JSON.stringify(bare))).toMatchObject({ settings, assisted, puzzle });
});

test('a game of format 1 that is damaged is refused', () => {
  const save = JSON.parse(textOf('version1'));
  const withGame = (game, checksum) =>
    JSON.stringify({ ...save, suspended: { ...save.suspended, game, checksum } });
  expect(() => SAVE_FORMAT.parse(withGame(`A${save.suspended.game}`, save.suspended.checksum))).toThrow(
    /checksum/,
  );

  for (const [field, value] of Object.entries({ seed: 'another', stage: 7, tick: 1 })) {
    const text = JSON.stringify({ ...save, suspended: { ...save.suspended, [field]: value } });
    expect(() => SAVE_FORMAT.parse(text)).toThrow(`"suspended.${field}"`);
  }

  const { world, state } = unpack(save.suspended.game, '');
  const game = pack({ world, state: state.replace(/"wounds":\d+,/, '') });
  expect(() => SAVE_FORMAT.parse(withGame(game, checksumOf(game)))).toThrow(/player.wounds" is missing/);
});

describe.each(Object.keys(FACTS))('the game of format 1 that was saved at "%s"', (name) => {
  test('comes back as it was, and again once it is saved anew', () => {
    expect(factsOf(open(name))).toEqual(FACTS[name]);
    expect(factsOf(reloaded(open(name)))).toEqual(FACTS[name]);
  });

  test('plays to a win', () => {
    expect(flyToEnd(open(name))).toBe('won');
  });
});

test('a talk goes on at the same words', () => {
  expect(open('talk').state.interlude.speech.text).toMatch(/^There is a vault down in the caverns/);
});

test('a thief still holds its prize, and drops it when struck', () => {
  const play = new Play(open('thief'));
  expect(play.enemy('Nedo').prize.name).toBe('Cezore');
  woundEnemy(play.game, play.enemy('Nedo'), 1, 1);
  expect(play.item('Cezore')).toBeDefined();
});

test('a bomb in the air goes off when it would have, at the latest', () => {
  const play = new Play(open('bomb'));
  expect(
    play.state.bombs.map(({ body, burnt }) => [Math.floor(body.x), body.y, litBomb.fuse - burnt]),
  ).toEqual([[3612, 352, 63]]);
  expect(play.wait(63).eventsOf('blast')).toHaveLength(1);
});

test('a dead player comes back, and pays no second life', () => {
  const play = new Play(open('death')).wait(seconds(1));
  expect([play.player.dead, play.state.run.lives]).toEqual([false, FACTS.death.lives]);
});

test('a wait for the next world ends in a camp, whose doors lead on into the new campaign', () => {
  const game = open('next-world');
  const { boons, lives } = FACTS['next-world'];
  supplyWorld(game);
  expect([game.world.camp.leadsTo, game.state.player.boons, game.state.run.lives]).toEqual([1, boons, lives]);
  expect(worldsAhead(game)).toMatchObject([0, 1].map((door) => ({ stage: 1, door })));
  expect(reloaded(game).state.offers).toEqual(game.state.offers);
});
