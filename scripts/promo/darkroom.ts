import { chromium } from '@playwright/test';
import { seedChance } from '../../e2e/support/chance';
import { watchFaults } from '../../e2e/support/faults';
import { hostUpload } from '../../e2e/support/hosting';
import { PATIENCE, Player } from '../../e2e/support/player';
import { VIEW } from '../../src/engine/core/units';
import { launchOptions } from '../chromium';

/** Takes pictures of the upload, and puts pictures together. */
export class Darkroom {
  /** Two visits go on at a time: every open page keeps drawing, and would slow the others. */
  private readonly lanes = [Promise.resolve(), Promise.resolve()];

  constructor(
    private readonly browser,
    private readonly url: string,
  ) {}

  /** Lends one for as long as the work takes. */
  static async use(work: (darkroom: Darkroom) => Promise<unknown>) {
    const browser = await chromium.launch(launchOptions());
    const site = await hostUpload();
    try {
      await work(new Darkroom(browser, site.url));
    } finally {
      await browser.close();
      site.close();
    }
  }

  /** Lends a first-time visitor. A fault in the page fails the work, as its picture would show a broken game. */
  visit(work: (player: Player) => Promise<unknown>) {
    const turn = this.lanes.shift().then(() => this.visitNow(work));
    this.lanes.push(turn);
    return turn;
  }

  private async visitNow(work: (player: Player) => Promise<unknown>) {
    const page = await this.browser.newPage({ viewport: VIEW });
    const faults = watchFaults(page.context());
    page.setDefaultTimeout(PATIENCE);
    await seedChance(page, 1);
    const result = await work(new Player(page, this.url));
    await page.close();
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return result;
  }

  /** A PNG of a scene, as a player sees it. */
  shoot(scene) {
    return this.visit(async (player) => (await scene(player), photograph(player.page)));
  }

  /** A screenshot of some markup, in which pictures are named by `dataUrlOf`. */
  async compose(markup: string, viewport, options = {}) {
    const page = await this.browser.newPage({ viewport });
    page.setDefaultTimeout(PATIENCE);
    await page.setContent(
      `<!doctype html><body style="margin: 0; overflow: hidden; background: #0d0a1e">${markup}`,
    );
    const image = await page.screenshot(options);
    await page.close();
    return image;
  }
}

export async function photograph(page, options = {}) {
  await page.evaluate(() => new Promise(requestAnimationFrame));
  return page.screenshot({ animations: 'disabled', ...options });
}

export function dataUrlOf(png: Buffer) {
  return `data:image/png;base64,${png.toString('base64')}`;
}
