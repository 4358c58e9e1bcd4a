import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Rehearsal } from '../scripts/rehearsal';
import { COMMAND, DIST } from '../scripts/serve';
import { Player } from './support/player';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use({ ...SMALL_WINDOW, ownWorker: true });

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

/** Packs a copy without its scripts: `prepare` would build anew, under the other scenarios' feet. */
function pack(folder) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const [from, to = from] of [[DIST, 'dist'], [COMMAND, 'build/randio.cjs'], ['assets'], ['LICENSE']])
    cpSync(from, join(folder, to), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return join(folder, run(folder, 'npm', 'pack', '--offline', '--silent').trim());
}

let folder, server;

test.beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'randio-install-'))));

test.afterEach(() => {
  server?.kill();
  rmSync(folder, { recursive: true });
});

test('installed from its tarball with no network, randio solves a seed and serves the game', async ({
  page,
}) => {
  const home = join(folder, 'home');
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  run(home, 'npm', 'install', '--offline', '--no-audit', pack(join(folder, 'copy')));
  const randio = join(home, 'node_modules/.bin/randio');

  const solved = run(home, randio, 'solve', '--seed', CLASSIC.seed, '--mode', CLASSIC.mode);
  expect(JSON.parse(solved).won).toBe(true);

  server = spawn(randio, ['--port', '0'], { cwd: home });
  const [address] = await once(createInterface(server.stdout), 'line');
  const { hash } = Rehearsal.of(CLASSIC);
  expect(await new Player(page, address).open(CLASSIC)).toMatchObject({ scene: 'Level', hash });
});
