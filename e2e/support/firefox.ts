// Playwright drives only its own build of Firefox, so Puppeteer drives the one that players have.
import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../../scripts/firefox';
import { HostedPlayer } from './hosting';
import { PATIENCE } from './player';

/** Presses a plan's keys in the hosted upload. Gives the state after them, and any `errors` of the page. */
export async function followInFirefox(url, link, steps) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    defaultViewport: { width: 512, height: 288 },
    extraPrefsFirefox: { 'media.volume_scale': '0' },
    timeout: PATIENCE,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    const player = new HostedPlayer(page, url);
    await player.open(link);
    return { ...(await player.follow(steps)), errors };
  } finally {
    await browser.close();
  }
}
