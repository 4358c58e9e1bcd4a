// `npm test`. Its stages share one folder of worlds, so the scenarios find those that the unit tests have made.
import { spawnSync } from 'node:child_process';
import worldFolder from '../tests/support/worldFolder.js';

/** Playwright compiles the scenarios on one core, so that is done while the other has work. It lists none of them. */
const COMPILE = '"playwright test --list --grep-invert . --pass-with-no-tests"';

const STAGES = [
  `concurrently --group --kill-others-on-fail npm:lint npm:zip ${COMPILE} npm:test:unit`,
  ['npm run test:browser', ...process.argv.slice(2).map((word) => JSON.stringify(word))].join(' '),
];

const removeFolder = worldFolder();
// Ctrl+C reaches the stages by itself, and the folder still has to go.
process.on('SIGINT', () => undefined);
process.exitCode = spawnSync(STAGES.join(' && '), { shell: true, stdio: 'inherit' }).status ?? 1;
removeFolder();
