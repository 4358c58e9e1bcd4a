import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'esbuild';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { playSeed } from '../../src/cli/solve';
import { greedy } from '../../src/games/2048/solvers/greedy';
import { playOut } from '../../src/games/2048/solvers/solvers';
import { V8_FLAGS } from '../support/v8Flags.js';

const folder = mkdtempSync(join(tmpdir(), 'randio-'));
const bundle = join(folder, 'build', 'randio.cjs');

beforeAll(() =>
  build({ entryPoints: ['src/cli/randio.ts'], outfile: bundle, bundle: true, platform: 'node' }),
);

afterAll(() => rmSync(folder, { recursive: true }));

function randio(...args: string[]) {
  return spawnSync(process.execPath, [...V8_FLAGS, bundle, ...args], { encoding: 'utf8' });
}

function start(...args: string[]): ChildProcessWithoutNullStreams {
  const child = spawn(process.execPath, [...V8_FLAGS, bundle, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

function linesOf(stdout: string): unknown[] {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

test('--help lists the commands and the port', () => {
  expect(randio('--help')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/--port.*solve.*survey.*puzzle/s),
  });
});

// e2e/determinism.spec.ts has it solve an Adventure, and presses the keys that it prints.
test('solve prints the game of a seed, given alone or in a link', () => {
  const { status, stdout, stderr } = randio(
    'solve',
    '--seed',
    'https://example.com/?seed=Tulip&mode=adventure',
    '--mode',
    'classic',
  );
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ ...playSeed('tulip', 'classic'), won: true });
  expect(JSON.parse(stdout).steps).toContainEqual({ keys: ['KeyD'], ticks: expect.any(Number) });
  expect(stderr).toMatch(/--mode classic overrides.*Won/s);
});

describe('survey', () => {
  test('prints a line for each seed, in order', () => {
    const { status, stdout, stderr } = randio(
      'survey',
      '--prefix',
      'cli',
      '--count',
      '3',
      '--mode',
      'classic',
    );
    const won = { won: true, ticks: expect.any(Number), deaths: expect.any(Number) };
    expect(linesOf(stdout)).toEqual(['cli1', 'cli2', 'cli3'].map((seed) => ({ seed, ...won })));
    expect(stderr).toContain('Played 3 of 3, won 3.');
    expect(status).toBe(0);
  });

  test("an Adventure's line tells what the chosen pilot earned and met, all of which `content` lists", () => {
    const [line] = linesOf(
      randio('survey', '--prefix', 'cli', '--count', '1', '--pilot', 'grounded', '--hero', 'sapper').stdout,
    );
    const [all] = linesOf(randio('content').stdout);
    const sorts = ['biomes', 'species', 'devices', 'weapons', 'boons', 'rooms', 'twists', 'finales'];

    expect(line).toMatchObject({
      won: true,
      world: 4,
      hero: 'sapper',
      met: { finales: ['chase', 'guardian', 'serpent'] },
    });
    expect(
      Math.min(line.embers, line.bestChain, line.dashes, line.score, ...Object.values(line.seconds)),
    ).toBeGreaterThan(0);
    expect(Object.values(line.seconds).reduce((sum, it) => sum + it)).toBeCloseTo(line.ticks / 60, 1);
    expect([Object.keys(line.met), Object.keys(all)]).toEqual([sorts, [...sorts, 'traits', 'heroes']]);
    for (const sort of sorts) expect(all[sort]).toEqual(expect.arrayContaining(line.met[sort]));
    expect(Object.keys(line.seconds)).toEqual(['stopped', 'risk', 'fight', 'safe']);
    for (const sort of sorts) expect(line.met[sort], sort).not.toEqual([]);
    expect([line.met.species.length > 8, line.met.devices.includes('lantern')]).toEqual([true, true]);
    const least = {
      biomes: 6,
      species: 100,
      devices: 15,
      weapons: 6,
      boons: 30,
      rooms: 8,
      twists: 6,
      heroes: 4,
    };
    for (const [sort, count] of Object.entries(least))
      expect(new Set(all[sort]).size, sort).toBeGreaterThanOrEqual(count);
  });

  test('Endless cannot be won, so a run that ends is no failure', () => {
    const { status, stdout, stderr } = randio(
      ...'survey --prefix cli --count 1 --mode endless --pilot masher'.split(' '),
    );
    expect(linesOf(stdout)).toMatchObject([{ seed: 'cli1', won: false, score: expect.any(Number) }]);
    expect([status, stderr]).toEqual([0, expect.stringMatching(/in endless mode.*Played 1 of 1\.\n$/s)]);
  });

  test('goes on past a seed that fails, and exits 1', () => {
    // No real seed is lost, so the threads are given arithmetic that breaks.
    const sabotage = join(folder, 'sabotage.cjs');
    writeFileSync(
      sabotage,
      `if (!require('node:worker_threads').isMainThread) Math.sqrt = () => { throw new Error('broken'); };`,
    );
    const args = ['--require', sabotage, bundle, 'survey', '--prefix', 'cli', '--count', '2'];
    const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    expect(linesOf(stdout)).toMatchObject(
      ['cli1', 'cli2'].map((seed) => ({ seed, won: false, error: 'Error: broken' })),
    );
    expect(status).toBe(1);
  });

  test('stops quietly when its reader has gone', async () => {
    const child = start('survey', '--prefix', 'cli', '--count', '1000', '--mode', 'classic');
    child.stdout.destroy();
    const stderr = child.stderr.toArray();
    expect(await once(child, 'exit')).toEqual([0, null]);
    expect((await stderr).join('')).not.toContain('EPIPE');
  });
});

test('puzzle prints how far the chosen solver gets on each seed, in order', () => {
  const { status, stdout, stderr } = randio(
    'puzzle',
    '--prefix',
    'cli',
    '--count',
    '3',
    '--solver',
    'greedy',
  );
  expect(linesOf(stdout)).toEqual(
    ['cli1', 'cli2', 'cli3'].map((seed) => ({ seed, ...playOut(seed, greedy), ms: expect.any(Number) })),
  );
  expect(stderr).toContain('Played 3 of 3');
  expect(status).toBe(0);
});

describe('serving', () => {
  test('says so when the game is not built', () => {
    expect(randio('--port', '0')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('no built game'),
    });
  });

  test('gives the game beside the bundle and nothing outside it, on a port of its own', async () => {
    const game = join(folder, 'dist');
    mkdirSync(game);
    onTestFinished(() => rmSync(game, { recursive: true }));
    writeFileSync(join(game, 'index.html'), 'the game');
    const address = new URL(String(await once(start('--port', '0').stdout, 'data')));

    expect(address.hostname).toBe('127.0.0.1');
    expect(await (await fetch(`${address}?seed=tulip`)).text()).toBe('the game');
    expect((await fetch(`${address}..%2fbuild%2frandio.cjs`)).status).toBe(404);
    expect(randio('--port', address.port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${address.port} is already in use`),
    });
  });
});

test.each([
  [['solve', '--seed', 'a', '--mode', 'arena'], /'arena' is invalid.*classic, adventure/],
  [['solve', '--seed', 'a', '--hero', 'mario'], /'mario' is invalid.*lamplighter, sapper/],
  [['solve', '--seed', '?seed=a&hero=mario'], /no hero "mario"/],
  [['solve', '--seed', '?seed=a&mode=classic', '--hero', 'miser'], /Classic has no heroes/],
  [
    ['survey', '--prefix', 'a', '--count', '1', '--mode', 'classic', '--hero', 'miser'],
    /Classic has no heroes/,
  ],
  [['solve'], /--seed.*not specified/],
  [['solve', '--seed', ' '], /seed is empty/],
  [['solve', '--seed', 'a'.repeat(65)], /limit is 64/],
  [['survey', '--prefix', 'a'.repeat(63), '--count', '10'], /limit is 64/],
  [['survey', '--prefix', 'a', '--count', '0'], /--count.*whole number from 1/],
  [['survey', '--prefix', 'a', '--count', '1.5'], /--count.*whole number from 1/],
  [['puzzle', '--prefix', 'a', '--count', '1', '--solver', 'luck'], /'luck' is invalid.*expectimax, greedy/],
  [
    ['survey', '--prefix', 'a', '--count', '1', '--pilot', 'ace'],
    /'ace' is invalid.*perfect, grounded, clumsy, masher/,
  ],
  [['--port', '65536'], /--port.*from 0 to 65535/],
  [['solve', '--seed', '?seed=a&mode=arena'], /link is to Arena.*--mode/],
  [['solve', '--seed', 'a\x1b[2J\x9b'], /"a\\u001b\[2J\\u009b" holds something that is not text/],
  [['solve', '--seed', 'a', '--mode', '\x1b[2J\n\u202e'], /'\\u001b\[2J\\u000a\\u202e' is invalid/],
  [['slove'], /unknown command 'slove'/],
])('%j is refused in one line that names the cause', (args, cause) => {
  const { status, stdout, stderr } = randio(...args);
  expect(stderr).toMatch(cause);
  expect(stderr.trimEnd()).not.toContain('\n');
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
});

test("solve plays a link's mode", () => {
  const { stdout, stderr } = randio('solve', '--seed', '?seed=red+%E2%80%AEfox&mode=classic');
  expect(stderr).toContain('Playing "red fox" in classic mode');
  expect(JSON.parse(stdout).won).toBe(true);
});

test.each([
  [['--seed', '?seed=fox&mode=endless&hero=miser'], 'in endless mode as miser'],
  [['--seed', '?seed=fox&hero=miser', '--hero', 'sapper'], 'in adventure mode as sapper'],
])('solve %j plays %s', async (args, manner) => {
  const [words] = await once(start('solve', ...args).stderr, 'data');
  expect(String(words)).toBe(`Playing "fox" ${manner}…\n`);
});

test('results go on when nobody reads the progress', async () => {
  const child = start('puzzle', '--prefix', 'a', '--count', '20', '--solver', 'greedy');
  child.stderr.destroy();
  const stdout = child.stdout.toArray();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(linesOf((await stdout).join(''))).toHaveLength(20);
});

test.runIf(existsSync('/dev/full')).each([['puzzle --prefix a --count 1 --solver greedy'], ['--help']])(
  '%s says in one line that the disk is full',
  (args) => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    const options = { encoding: 'utf8', stdio: ['ignore', full, 'pipe'] };
    const { status, stderr } = spawnSync(process.execPath, [bundle, ...args.split(' ')], options);
    expect(stderr).toMatch(/^(Play.*\n)*error: The output could not be written \(ENOSPC.*\n$/);
    expect(status).toBe(1);
  },
);
