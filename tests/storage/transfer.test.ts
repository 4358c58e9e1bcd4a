import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { createGame } from '../../src/engine/simulation/newGame';
import { generateWorld } from '../../src/generation/world/generate';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { exportText, LARGEST_FILE, readSaveFile } from '../../src/platform/storage/transfer';

const best = (ticks, medal) => ({ seed: 'дом <b>', ticks, medal, handicap: 0, generator: 1 });
const largestGame = createGame(
  CONTENT,
  generateWorld(CONTENT, 'transfer', 'adventure', { stage: 2, tiles: 8 }),
  'adventure',
);
const SAVE = {
  ...SAVE_FORMAT.fresh,
  wins: 2,
  bests: { classic: best(900, 'silver'), adventure: null },
  suspended: suspend(largestGame, 'adventure'),
};
const TEXT = exportText(SAVE);
const read = (text) => readSaveFile(new File([text], 'my save.json'), SAVE_FORMAT);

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
  ['with a wrong field', TEXT.replace('900', '"fast"'), /"bests.classic.ticks" is missing or wrong/],
  ['with one letter of its game changed', TEXT.replace('"lives": 5', '"lives": 6'), /checksum/],
])('a file that is %s is refused with its cause', async (_, text, cause) => {
  await expect(read(text)).rejects.toThrow(cause);
  await expect(read(text)).rejects.toThrow(/"my save.json".*Nothing was changed/);
});

test('an import loses no record, and no game that the file does not replace', () => {
  const own = {
    ...SAVE,
    bests: { classic: best(1000, 'gold'), adventure: best(5, null) },
    arena: { bestLength: 40 },
    puzzle: { ...SAVE.puzzle, best: { 4: 9999 }, rounds: [{ seed: 'mine', moves: 5 }] },
  };
  const result = SAVE_FORMAT.merged(own, { ...SAVE, wins: 1, suspended: null });
  expect(result).toEqual({ ...own, bests: { classic: best(900, 'gold'), adventure: best(5, null) } });
});

test('the largest suspended game and three years of Dailies take under 100 kB', () => {
  const dates = Array.from({ length: 3 * 365 }, (_, day) =>
    new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
  );
  const dailies = Object.fromEntries(
    dates.map((date) => [date, { ticks: 45_000, medal: 'silver', generator: 1 }]),
  );
  expect(JSON.stringify({ ...SAVE, dailies }).length).toBeLessThan(100_000);
});
