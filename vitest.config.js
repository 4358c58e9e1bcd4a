import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/worldFolder.js',
    // These limits only catch a hang: speed is measured by the bench.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // Node loads the modules itself. Vite's runner makes every import a getter, which halves the simulation's speed.
    // Every core is busy, so garbage is best collected seldom, and by the thread that made it.
    execArgv: ['--import', 'tsx', '--min-semi-space-size=16', '--single-threaded-gc'],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    // Files share a process, so that the simulation is loaded and optimised once. No test may change a global.
    isolate: false,
    // By default a core is left idle, which is half of a small machine.
    maxWorkers: '100%',
  },
});
