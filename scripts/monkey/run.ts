// `npm run monkey -- MINUTES [SEED]` sets the monkey on the upload, and exits 1 at the first error or dead end.
import { chromium } from '@playwright/test';
import { watchFaults } from '../../e2e/support/faults';
import { HostedPlayer, hostUpload } from '../../e2e/support/hosting';
import { PATIENCE } from '../../e2e/support/player';
import { launchOptions } from '../chromium';
import { BROWSER_CONTEXT, Monkey } from './monkey';
import { ALL_SCREENS } from './screens';
import { STARTS } from './starts';

/** In an outing. The first from each start is short, so that a brief run comes to every screen too. */
const ACTIONS = { first: 20, later: 80 };

const [minutes, seed = 'monkey'] = process.argv.slice(2);
if (!(Number(minutes) > 0)) {
  console.error('Usage: npm run monkey -- MINUTES [SEED]');
  process.exit(2);
}

const browser = await chromium.launch(launchOptions());
const site = await hostUpload();
const page = await browser.newPage(BROWSER_CONTEXT);
page.setDefaultTimeout(PATIENCE);
const monkey = await Monkey.setLoose(
  new HostedPlayer(page, site.url),
  watchFaults(page.context()),
  seed,
  ALL_SCREENS,
);
try {
  const end = performance.now() + Number(minutes) * 60_000;
  while (performance.now() < end)
    await monkey.goOut(monkey.outings < STARTS.length ? ACTIONS.first : ACTIONS.later);
  if (monkey.unvisited.length > 0)
    throw new Error(`It never came to ${monkey.unvisited.join(', ')}. Give it longer.`);
  console.log(`No error and no dead end in ${minutes} minutes on the seed "${seed}".`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  console.log(monkey.report());
  await browser.close();
  site.close();
}
