import { readFileSync } from 'node:fs';
import { format } from 'oxfmt';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';

const FILE = '../../src/content/introLeaps.ts';

test("the Intro's leaps are those that the route search finds", async () => {
  const { world } = introWorld();
  const { leaps } = findRoutes(blocksOf(CONTENT, world), world.crossings);
  const source = `// Written by \`npm run catalogue\`. Searching for them would take a sixth of the time that the page takes to open.
    import type { ProvenLeap } from '../engine/routes/leapTrials';

    export const INTRO_LEAPS: readonly ProvenLeap[] = ${JSON.stringify(leaps)};`;
  const { code } = await format(FILE, source, JSON.parse(readFileSync('.oxfmtrc.json', 'utf8')));
  await expect(code).toMatchFileSnapshot(FILE);
});
