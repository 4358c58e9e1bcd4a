import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { WORLD_MODES } from '../../src/engine/rules';
import { sampleSeed } from '../support/sharedWorlds';
import { catalogueEntry } from './entry';

const SEEDS = [...range(20).map(sampleSeed), 'red fox', '2026-12-25', 'лиса', '狐', '🦊'];

const PREFACE = `The worlds of ${SEEDS.length} seeds, as generator version ${GENERATOR_VERSION} makes them.
A difference here changes the game behind every shared seed. To accept one, raise
GENERATOR_VERSION if these worlds have been released, and run: npm run catalogue

Places are column,row in blocks. An enemy's figures are health/strength/defence.
`;

test.each(WORLD_MODES)('the %s worlds are those in the catalogue', async (mode) => {
  const entries = SEEDS.map((seed) => catalogueEntry(seed, mode));
  await expect([PREFACE, ...entries].join('\n')).toMatchFileSnapshot(`${mode}.txt`);
});
