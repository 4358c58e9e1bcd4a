import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium';
import { V8_FLAGS } from './tests/support/v8Flags.js';

// The workers, which rehearse games in Node, are forked with these.
process.execArgv.push(...V8_FLAGS);

const { executablePath, args } = launchOptions();

const THRIFT = [
  // A GPU that the processor has to imitate only slows the page. WebGL still works without it.
  '--disable-gpu',
  // Each scenario would otherwise start a spare process for pages, and send every frame to another.
  '--renderer-process-limit=1',
  '--in-process-gpu',
  // Compiling ahead and optimising pay off on a spare core, and in a page that stays open.
  '--js-flags=--no-compile-hints-magic --no-turbofan',
];

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './tests/support/worldFolder.js',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // These limits only catch a hang: speed is measured by the bench.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  use: {
    viewport: { width: 1280, height: 720 },
    launchOptions: { executablePath, args: [...args, ...THRIFT] },
  },
});
