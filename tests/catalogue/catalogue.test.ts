import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { WORLD_MODES } from '../../src/engine/rules';
import { GENERATOR_VERSIONS } from '../../src/engine/world';
import { sampleSeed } from '../support/sharedWorlds';
import { catalogueEntry } from './entry';

const SEEDS = [...range(20).map(sampleSeed), 'red fox', '2026-12-25', 'лиса', '狐', '🦊'];

const prefaceOf = (
  mode,
) => `The worlds of ${SEEDS.length} seeds, as generator version ${GENERATOR_VERSIONS[mode]} makes them.
A difference here changes the game behind every shared seed. To accept one, raise
its version if these worlds have been released, and run: npm run catalogue

Places are column,row in blocks. An enemy's figures are health/strength/defence.
`;

test.each(WORLD_MODES)('the %s worlds are those in the catalogue', async (mode) => {
  const entries = SEEDS.map((seed) => catalogueEntry(seed, mode));
  await expect([prefaceOf(mode), ...entries].join('\n')).toMatchFileSnapshot(`${mode}.txt`);
});
