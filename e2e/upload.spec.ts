import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8 } from 'fflate';
import { uploadedFiles } from './support/hosting';
import { Player } from './support/player';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, ownWorker: true });

/** What itch.io takes: so many files, and so many characters in a path. */
const LIMITS = { files: 1000, path: 240 };

const BUNDLED = ['phaser', 'eventemitter3', 'fflate', 'valibot', 'seedrandom'];

test("the zip is within itch.io's limits, with its page at the root, and no image or sound", () => {
  const files = uploadedFiles();
  const names = Object.keys(files);
  expect(names).toContain('index.html');
  expect(names.length).toBeLessThanOrEqual(LIMITS.files);
  expect(names.filter((name) => name.length > LIMITS.path || !/^[\w.-]+\.(html|js|txt)$/.test(name))).toEqual(
    [],
  );
  // Phaser carries three placeholder squares of its own.
  for (const bytes of Object.values(files))
    expect(strFromU8(bytes).match(/data:(image|audio|video)\/\w+;base64,[\w+/]{1000}/g)).toBeNull();
});

test('the zip carries the licences of the game, the fonts and the libraries', () => {
  const files = uploadedFiles();
  expect(strFromU8(files['LICENSE.txt'])).toBe(readFileSync('LICENSE', 'utf8'));
  expect(strFromU8(files['FONT-LICENSE.txt'])).toMatch(/SIL Open Font License/i);
  for (const name of ['LICENSE', 'FREDOKA-LICENSE'])
    expect(strFromU8(files['FONT-LICENSE.txt'])).toContain(readFileSync(`assets/fonts/${name}`, 'utf8'));
  for (const name of BUNDLED)
    expect(strFromU8(files['THIRD-PARTY-LICENSES.txt'])).toMatch(new RegExp(`^${name} \\d`, 'm'));
});

test('unzipped, it plays from a file on disk', async ({ page }, { outputDir }) => {
  const folder = join(outputDir, 'My games');
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(uploadedFiles())) writeFileSync(join(folder, name), bytes);
  const player = new Player(page, pathToFileURL(join(folder, 'index.html')).href);
  const start = await player.open(CLASSIC);
  expect((await player.hold(['KeyD'], 10)).player.x).toBeGreaterThan(start.player.x);
});
