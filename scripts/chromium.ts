import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { installFromDebian, isRootOnDebian } from './debian.js';
import { findProgram } from './programs';

/** With no window to build for each page, it runs the scenarios in three quarters of the time. */
const SHELL = 'chromium-headless-shell';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', SHELL];

/** CHROMIUM_PATH, else a Chromium or Chrome on the PATH, else Playwright's own. One is installed if there is none. */
export function chromiumPath() {
  const found = find() ?? (install(), find());
  if (!found) throw new Error('No Chromium was found, and none could be installed. Set CHROMIUM_PATH.');
  return found;
}

function find() {
  return findProgram('CHROMIUM_PATH', NAMES, [chromium.executablePath()]);
}

function install() {
  if (isRootOnDebian()) return installFromDebian(SHELL);
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  execFileSync(process.execPath, [playwright, 'install', 'chromium'], { stdio: 'inherit' });
}

export function launchOptions() {
  // Only on request does the shell give a cross-site frame its own process, as a player's browser does.
  return { executablePath: chromiumPath(), args: ['--disable-quic', '--mute-audio', '--site-per-process'] };
}
