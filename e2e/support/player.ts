import { expect } from '@playwright/test';

/** ms. It only catches a hang. */
export const PATIENCE = 200_000;

/** Plays the game as a person would, by real key presses, and reads it through `window.randio`. */
export class Player {
  down = new Set();

  /** `frame` is where the game is, if that is not the page itself. */
  constructor(page, url, frame = page) {
    Object.assign(this, { page, url, frame });
  }

  /** Opens a link, by default with ticks that come only from `step`, and waits out its loading. */
  async open(query = {}) {
    await this.holdOnly([]);
    await this.visit({ automation: 'manual', ...query });
    return this.step(0);
  }

  /** Opens a link that leads to the Menu, and does not wait for the world behind it. */
  async openMenu(query = {}) {
    await this.holdOnly([]);
    await this.visit({ automation: 'manual', ...query });
    await this.frame.getByRole('menu').waitFor();
  }

  /** Goes to a link with just this query, and waits only for its page. */
  async visit(query) {
    await this.page.goto(this.linkTo(query));
  }

  linkTo(query) {
    return `${this.url}?${new URLSearchParams(query)}`;
  }

  /** Runs ticks, asks for a frame of them, and gives the state after them. */
  step(ticks) {
    return this.frame.evaluate(async (count) => {
      await randio.step(count);
      requestAnimationFrame(() => undefined);
      return randio.state();
    }, ticks);
  }

  /** Only runs ticks, as in the middle of a plan. */
  run(ticks) {
    return this.frame.evaluate((count) => randio.step(count), ticks);
  }

  state() {
    return this.frame.evaluate(() => randio.state());
  }

  world() {
    return this.frame.evaluate(() => randio.world());
  }

  /** A DevTools session with the process that the game runs in. */
  devtools() {
    return this.page.context().newCDPSession(this.frame);
  }

  async press(...keys) {
    await this.asOneStep('press', async () => {
      for (const key of keys) await this.page.keyboard.press(key);
    });
  }

  /** Waits until the game shows a screen. */
  async reach(scene) {
    await expect.poll(async () => (await this.state()).scene, { timeout: PATIENCE }).toBe(scene);
    return this.state();
  }

  /** Walks down the menu on top to the row whose text holds the label, which may be a pattern. */
  select(label, pressDown = () => this.press('ArrowDown')) {
    return this.asOneStep(`select ${label}`, () => this.walkTo(label, pressDown));
  }

  private async walkTo(label, pressDown) {
    const rows = this.frame.getByRole('menu').last().getByRole('menuitem');
    const wanted = rows.filter({ hasText: label }).first();
    await wanted.waitFor();
    for (let left = await rows.count(); left > 0; left--) {
      if ((await wanted.getAttribute('aria-current')) === 'true') return;
      await pressDown();
    }
    throw new Error(`Going down never came to the row ${label}`);
  }

  async choose(label) {
    await this.select(label);
    await this.press('Enter');
  }

  /** Gives the game up, by way of the pause. */
  async endGame() {
    await this.press('Escape');
    await this.choose('End this game');
    await this.choose('End the game');
    return this.state();
  }

  async hold(keys, ticks) {
    await this.holdOnly(keys);
    const state = await this.step(ticks);
    await this.holdOnly([]);
    return state;
  }

  /** Plays the steps of a plan, as `randio solve` prints them. */
  async follow(steps) {
    const state = await this.playOn(steps);
    await this.holdOnly([]);
    return state;
  }

  /** Plays a part of a plan, and leaves its last keys down for the next part. */
  async playOn(steps) {
    await this.asOneStep('play a plan', async () => {
      for (const { keys, ticks } of steps) {
        await this.holdOnly(keys);
        await this.run(ticks);
      }
    });
    return this.step(0);
  }

  /**
   * Playwright takes longer to report a call than to make it, and a plan has thousands. Within this private method
   * of its own they count as one. Where there is no such method, as in Puppeteer, the work is just done.
   */
  private asOneStep(title, work) {
    return this.page._wrapApiCall ? this.page._wrapApiCall(work, { title }) : work();
  }

  /** Changes only the keys that differ. */
  async holdOnly(keys) {
    const { keyboard } = this.page;
    const released = [...this.down].filter((key) => !keys.includes(key));
    const pressed = keys.filter((key) => !this.down.has(key));
    this.down = new Set(keys);
    await Promise.all([
      ...released.map((key) => keyboard.up(key)),
      ...pressed.map((key) => keyboard.down(key)),
    ]);
  }
}
