// What the rows of the table share: the two sites, and pages whose frames are timed.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Player } from '../../../e2e/support/player';
import { VIEW } from '../../../src/engine/core/units';
import { listen, serve } from '../../serve';

/** The real clock runs the game, and `window.randio` only watches. */
export const WATCHED = { automation: '', renderer: 'canvas' };

const inPage = (name) => fileURLToPath(new URL(`inPage/${name}`, import.meta.url));

export const stockPhaser = () => readFileSync('node_modules/phaser/dist/phaser.min.js');

/** Serves the game and the bare Phaser page, and gives their addresses to a measure. */
export async function withSites(measure) {
  const [phaser, page] = [stockPhaser(), readFileSync(inPage('bare.html'))];
  const game = await serve();
  const bare = await listen(({ url }, response) => {
    const [type, body] = url.endsWith('.js') ? ['text/javascript', phaser] : ['text/html', page];
    response.writeHead(200, { 'Content-Type': type, 'Content-Length': body.length }).end(body);
  });
  try {
    await measure({ game: game.url, bare: bare.url });
  } finally {
    game.close();
    bare.close();
  }
}

/** A first visit: nothing is cached or saved. */
export async function newPlayer(browser, url, scripts = ['frameClock.js']) {
  const page = await browser.newPage({ viewport: VIEW });
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  for (const name of scripts) await page.addInitScript({ path: inPage(name) });
  return new Player(page, url);
}

/** Goes from a first visit to the Menu. */
export async function openMenu(player) {
  await player.open(WATCHED);
  await player.press('Escape');
  await player.choose('Menu');
  await player.reach('Menu');
}

/** Has the autopilot start an Adventure from the Menu, and waits out its loading. */
export async function watchAutopilot(player, seed) {
  await player.choose('Seed');
  await player.page.keyboard.insertText(seed);
  await player.choose('Watch the autopilot');
  await player.reach('Level');
}
