import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playToEnd } from '../../src/autopilot/playthrough';
import { range } from '../../src/engine/core/lists';
import { Blocks } from '../../src/engine/physics/blocks';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { restoreGame } from '../../src/engine/simulation/stateHash';
import { parseSave, SAVE_VERSION } from '../../src/platform/storage/saveFormat';
import { unpack } from '../../src/platform/storage/suspendedGame';

// Each sample was exported from the game in a browser. They are never edited or made again.
const textOf = (version) => readFileSync(new URL(`samples/version${version}.json`, import.meta.url), 'utf8');
const VERSIONS = range(SAVE_VERSION).map((index) => index + 1);

test.each(VERSIONS)('a save of version %i opens whole', (version) => {
  const stored = JSON.parse(textOf(version));
  expect(parseSave(textOf(version))).toMatchObject({ ...stored, version: SAVE_VERSION });
  expect([stored.wins, stored.puzzle.rounds.length, Object.keys(stored.bests).length]).not.toContain(0);
});

test.each(VERSIONS)('the game that was suspended in version %i can be played to a win', (version) => {
  const { world, state } = unpack(parseSave(textOf(version)).suspended);
  const game = restoreGame(
    { world, leaps: findRoutes(Blocks.fromRows(world.rows)).leaps },
    'adventure',
    state,
  );
  expect(playToEnd(game).won).toBe(true);
});
