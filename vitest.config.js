import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { V8_FLAGS } from './tests/support/v8Flags.js';

/**
 * These go first, so that no core is left waiting for one at the end.
 * The first two each get a new process, whose code is not yet optimised for other tests' objects.
 */
const SLOW_FILES = [
  'simulation/soak',
  'catalogue/catalogue',
  'cli/randio',
  'storage/format2',
  'storage/samples',
  'autopilot/seeds',
  'adventure/mischief',
  'adventure/difficulty',
];

function rankOf({ moduleId }) {
  const rank = SLOW_FILES.findIndex((name) => moduleId.endsWith(`/${name}.test.ts`));
  return rank < 0 ? SLOW_FILES.length : rank;
}

class SlowFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/worldFolder.js',
    // These limits only catch a hang: speed is measured by the bench.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Node loads the modules itself. Vite's runner makes every import a getter, which halves the simulation's speed.
    execArgv: ['--import', './tests/support/typescript.js', ...V8_FLAGS],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Files share a process, so that the simulation is loaded and optimised once. No test may change a global.
    isolate: false,
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
    sequence: { sequencer: SlowFirst },
  },
});
