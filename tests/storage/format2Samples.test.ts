// Each sample was written by the game in a browser. They are never edited or made again.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playToEnd } from '../../src/autopilot/playthrough';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { seconds } from '../../src/engine/core/units';
import { play } from '../../src/games/2048/rules/round';
import { isUnlocked } from '../../src/platform/storage/progress';
import { resultOfDaily } from '../../src/platform/storage/records';
import { suspend, unpack } from '../../src/platform/storage/suspendedGame';
import { allPagesOf } from '../../src/play/almanac';
import { automationFor } from '../../src/scenes/automation';
import { resumed } from '../support/content';
import { flyToEnd } from '../support/pilot';

const textOf = (name) => readFileSync(new URL(`samples/format2/${name}.json`, import.meta.url), 'utf8');
const savedIn = (name) => SAVE_FORMAT.parse(textOf(name)).suspended[0];
const open = (name) => resumed(savedIn(name));

/** What `randio.state()` said in the page that wrote them. */
const { games: GAMES, records: RECORDS } = JSON.parse(textOf('facts'));

/** What it says of a game here. */
function stateOf(game) {
  const director = { screen: 'Level', launch: { mode: game.mode }, session: { game } };
  return automationFor({ director, display: { countTextures: () => 0 } }).state();
}

test.each([...Object.keys(GAMES), 'records'])('the save "%s" is written again as it was read', (name) => {
  const text = textOf(name);
  expect(JSON.parse(SAVE_FORMAT.stringify(SAVE_FORMAT.parse(text)))).toEqual(JSON.parse(text));
});

describe.each(Object.keys(GAMES))('the game of format 2 that was saved at "%s"', (name) => {
  test('comes back as it was, but for its chain', () => {
    expect(stateOf(open(name))).toMatchObject({ ...GAMES[name], chain: 0 });
  });

  test('is saved anew with nothing changed', () => {
    const { mode, world, state } = savedIn(name);
    const again = suspend(open(name), mode);
    expect([unpack(again.world, ''), again.state]).toEqual([unpack(world, ''), state]);
  });

  test('plays on', () => {
    const game = open(name);
    playToEnd(game, seconds(3));
    const { tick, outcome, player } = stateOf(game);
    expect([tick, outcome]).toEqual([GAMES[name].tick + seconds(3), null]);
    expect(player.x).not.toBe(GAMES[name].player.x);
  });
});

test('a choice that was pending gives one of its own boons', () => {
  const game = open('boon-choice');
  playToEnd(game, seconds(1.5));
  const { offer } = savedIn('boon-choice').state.interlude;
  expect(game.state.player.boons).toEqual([...GAMES['boon-choice'].boons, expect.toBeOneOf(offer)]);
});

test('the game in the lair plays to a win', () => {
  expect(flyToEnd(open('lair'))).toBe('won');
});

describe('an exported file', () => {
  const save = SAVE_FORMAT.parse(textOf('records'));

  test('keeps the records, and the heroes and pages that its run has earned', () => {
    expect(save).toMatchObject({
      wins: 1,
      bests: [RECORDS.run],
      arena: { bestLength: RECORDS.arena.length },
    });
    expect(save.dailies.map(resultOfDaily)).toMatchObject([RECORDS.daily]);
    expect(save.almanac).toEqual(expect.arrayContaining(RECORDS.boons.map((boon) => `boon:${boon}`)));
    expect(allPagesOf(CONTENT).map(({ id }) => id)).toEqual(expect.arrayContaining(save.almanac));
    for (const hero of ['sapper', 'wildcat', 'miser'])
      expect(isUnlocked(save, CONTENT.heroes.get(hero)), hero).toBe(true);
  });

  test('keeps the settings that were changed', () => {
    expect(save.settings).toMatchObject({ music: 70, clock: true, keys: { dash: 'KeyG' } });
  });

  test('keeps a 2048 board, which plays on', () => {
    expect(save.puzzle.rounds).toMatchObject([RECORDS.puzzle]);
    expect(play(save.puzzle.rounds[0], 'left').round.score).toBeGreaterThan(RECORDS.puzzle.score);
  });
});
