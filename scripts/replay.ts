// `npm run firefox -- [MODE] [SEED]` presses a whole plan from `randio solve` in Firefox, and compares the hashes.
import { followInFirefox } from '../e2e/support/firefox';
import { hostUpload } from '../e2e/support/hosting';
import { solve } from '../e2e/support/plans';

const [mode = 'adventure', seed = 'solved'] = process.argv.slice(2);
const { steps, hash } = await solve({ seed, mode });
const site = await hostUpload();
try {
  const end = await followInFirefox(site.url, { seed, mode }, steps);
  console.log(`${mode} "${seed}": ${end.outcome} at tick ${end.tick}, after ${steps.length} changes of keys`);
  console.log([`Node    ${hash}`, `Firefox ${end.hash}`, ...end.errors].join('\n'));
  if (end.hash !== hash || end.errors.length > 0) process.exitCode = 1;
} finally {
  site.close();
}
