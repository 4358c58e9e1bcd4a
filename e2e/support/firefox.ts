// Playwright drives only its own build of Firefox, so Puppeteer drives the one that players have.
import puppeteer from 'puppeteer-core';
import { firefoxPath } from '../../scripts/firefox';
import { HostedPlayer } from './hosting';
import { PATIENCE, Player } from './player';

/** Does some work with a page of a new Firefox, and a list that grows by each error of that page. */
export async function inFirefox(work, preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    defaultViewport: { width: 512, height: 288 },
    extraPrefsFirefox: {
      'media.volume_scale': '0',
      'dom.ipc.processPrelaunch.enabled': false,
      ...preferences,
    },
    timeout: PATIENCE,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    return await work(page, errors);
  } finally {
    await browser.close();
  }
}

/** Presses a plan's keys in the hosted upload. Gives the state after them, and any `errors` of the page. */
export function followInFirefox(url, link, steps) {
  return inFirefox(async (page, errors) => {
    const player = new HostedPlayer(page, url);
    await player.open(link);
    return { ...(await player.follow(steps)), errors };
  });
}

/** Works the menus without Playwright's locators. */
export class FirefoxPlayer extends Player {
  async openMenu() {
    await this.visit({ automation: 'manual', mode: 'none' });
    await this.read('Play');
  }

  /** Waits until the page says this. */
  read(text) {
    return this.page.waitForFunction((it) => document.body.innerText.includes(it), {}, text);
  }

  async select(label) {
    await this.read(label);
    const rowsDown = await this.page.$$eval(
      '[role=menu]',
      (menus, wanted) => {
        const rows = [...menus.at(-1).children];
        const from = rows.findIndex((row) => row.ariaCurrent === 'true');
        const to = rows.findIndex((row) => row.textContent.includes(wanted));
        if (to < 0) throw new Error(`The menu has no row ${wanted}`);
        return (to - from + rows.length) % rows.length;
      },
      label,
    );
    await this.press(...Array(rowsDown).fill('ArrowDown'));
  }
}
