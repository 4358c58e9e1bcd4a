import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { createGame } from '../../src/engine/simulation/newGame';
import { STANDARD, startRound } from '../../src/games/2048/rules/round';
import { generateWorld } from '../../src/generation/world/generate';
import { sealOf, suspend } from '../../src/platform/storage/suspendedGame';
import { exportText, LARGEST_FILE, planImport, readSaveFile } from '../../src/platform/storage/transfer';
import { allPagesOf } from '../../src/play/almanac';
import { dailiesOn, runWith } from '../support/records';

const best = (ticks, medal) => runWith({ mode: 'classic', seed: 'дом <b>', ticks, medal });
const largestGame = createGame(
  CONTENT,
  generateWorld(CONTENT, 'transfer', 'adventure', { stage: 2, tiles: 8 }),
  'adventure',
);
const SAVE = {
  ...SAVE_FORMAT.fresh,
  wins: 2,
  bests: [best(900, 'silver'), runWith({ mode: 'endless', outcome: 'lost', stage: 11, medal: null })],
  dailies: dailiesOn([0, 1]),
  deeds: { sapper: 1, wildcat: 0.4 },
  almanac: ['trait:walks', 'weapon:bow'],
  hero: 'sapper',
  suspended: [suspend(largestGame, 'adventure')],
};
const exported = (fields) => exportText(SAVE_FORMAT, { ...SAVE, ...fields });
const TEXT = exported({});
const board = (id, moves = 3) => ({ ...startRound(id, STANDARD), id, moves });
const withBoards = (...rounds) => ({ puzzle: { ...SAVE.puzzle, rounds } });
const withKeys = (keys) => ({ settings: { ...SAVE.settings, keys } });
const resealed = (game) => ({ suspended: [{ ...game, checksum: sealOf(game) }] });
const read = (text) => readSaveFile(new File([text], 'my save.json'), SAVE_FORMAT);

test('an export is plain ASCII, so it is the same in Windows-1252', async () => {
  expect(TEXT).toMatch(/^[\n -~]+$/);
  expect((await read(Buffer.from(TEXT, 'latin1'))).bests[0].seed).toBe('дом <b>');
});

test.each([
  ['as it was exported', TEXT],
  ['with a byte-order mark', `\uFEFF${TEXT}`],
  ['with Windows line ends', TEXT.replaceAll('\n', '\r\n')],
  ['with old Mac line ends', TEXT.replaceAll('\n', '\r')],
  ['padded to the limit', TEXT + ' '.repeat(LARGEST_FILE - new Blob([TEXT]).size)],
])('a file is read %s', async (_, text) => {
  expect(await read(text)).toEqual(SAVE);
});

test.each([
  ['over 1 MB', TEXT.padEnd(LARGEST_FILE + 1), /too large: the limit is 1 MB/],
  ['empty', '', /is empty/],
  ['cut short', TEXT.slice(0, 500), /damaged or cut short/],
  ['of another game', '{"version": 1}', /not a Randio save/],
  ['from a newer version', TEXT.replace('"version": 2', '"version": 7'), /newer version.*7/],
  [
    'with a wrong field',
    TEXT.replace('"ticks": 900', '"ticks": "fast"'),
    /"bests.0.ticks" is missing or wrong/,
  ],
  ['with one letter of its game changed', TEXT.replace('"lives": 3', '"lives": 6'), /checksum/],
  ['short of a digit in a record', TEXT.replace('"ticks": 900', '"ticks": 90'), /checksum/],
  ['with the seed of a record changed', TEXT.replace('<b>', '<i>'), /checksum/],
  ['with a deed changed', TEXT.replace('"wildcat": 0.4', '"wildcat": 1'), /checksum/],
  [
    'with a Daily on no date',
    exported({ dailies: [['soon', ...SAVE.dailies[0].slice(1)]] }),
    /"dailies.0.0"/,
  ],
  ['in UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le'), /not in UTF-8/],
  ['in Windows-1252 with an accent', Buffer.from(TEXT.replace('<b>', 'é'), 'latin1'), /not in UTF-8/],
  [
    'with a seed that is not text',
    exported(withBoards(board('caf\uFFFD'))),
    /seed at "puzzle.rounds.0.seed" is not text/,
  ],
  [
    'with a game that will not unpack',
    exported(resealed({ ...SAVE.suspended[0], world: 'AAAA' })),
    /suspended.0.world/,
  ],
  [
    'with an empty board',
    exported(withBoards({ ...board('a'), board: range(4).map(() => [0, 0, 0, 0]) })),
    /rounds.0.board/,
  ],
  ['with a key that no keyboard has', exported(withKeys({ jump: 'Nonsense' })), /settings.keys.jump/],
  ['with one key for two actions', exported(withKeys({ jump: 'KeyD' })), /settings.keys.jump/],
])('a file that is %s is refused with its cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
  await expect(read(text)).rejects.toThrow(/"my save.json".*Nothing was changed/);
});

test('an import loses no record, deed or page, and no game or board of the player', () => {
  const own = {
    ...SAVE,
    bests: [best(1000, 'gold'), runWith()],
    dailies: dailiesOn([7]),
    deeds: { wildcat: 0.8, miser: 1 },
    almanac: ['room:altar', 'weapon:bow'],
    hero: 'miser',
    arena: { bestLength: 40 },
    puzzle: { ...SAVE.puzzle, best: { 4: 9999 }, rounds: [board('mine', 5)] },
    suspended: [{ ...SAVE.suspended[0], tick: 9 }],
  };
  const file = { ...SAVE, ...withBoards(board('mine', 4)), wins: 1, suspended: [] };
  expect(planImport(SAVE_FORMAT, own, file)).toEqual({
    save: {
      ...own,
      bests: [...own.bests, ...file.bests],
      dailies: dailiesOn([7, 0, 1]),
      deeds: { sapper: 1, wildcat: 0.8, miser: 1 },
      almanac: ['room:altar', 'weapon:bow', 'trait:walks'],
    },
    warnings: [],
  });
});

test('an import tells of each setting and board that it would replace, and can spare the settings', () => {
  const own = { ...SAVE, ...withBoards(board('mine')) };
  const file = { ...SAVE, ...withBoards(board('mine', 9)), settings: { ...SAVE.settings, invincible: true } };
  const replaced = expect.stringMatching(/Your board "mine".* is replaced/);
  expect(planImport(SAVE_FORMAT, own, file).warnings).toEqual([
    'Your settings change: Invincible on.',
    replaced,
  ]);
  expect(planImport(SAVE_FORMAT, own, file, true)).toMatchObject({
    save: { settings: own.settings },
    warnings: [replaced],
  });
});

test('of 2,000 boards only those are taken that there is room for, and the result can be imported', async () => {
  const file = { ...SAVE, ...withBoards(...range(2000).map((index) => board(`b${index}`))) };
  const { save, warnings } = planImport(SAVE_FORMAT, { ...SAVE, ...withBoards(board('mine')) }, file);
  expect(save.puzzle.rounds.map(({ id }) => id)).toEqual([...range(11).map((index) => `b${index}`), 'mine']);
  expect(warnings).toEqual([expect.stringContaining('last 1989 will be left out')]);
  expect(await read(exportText(SAVE_FORMAT, save))).toEqual(save);
});

test('an import that would leave too much to export is refused', () => {
  const dailies = dailiesOn(range(9000));
  expect(() => planImport(SAVE_FORMAT, SAVE, { ...SAVE, dailies })).toThrow(/too much to save/);
});

test('the largest suspended game and three years of Dailies take under 100 kB', () => {
  const [dailies, almanac] = [dailiesOn(range(3 * 365)), allPagesOf(CONTENT).map(({ id }) => id)];
  expect(JSON.stringify({ ...SAVE, dailies, almanac }).length).toBeLessThan(100_000);
});
