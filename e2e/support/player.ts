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

  /** Runs ticks, and gives the state after them. */
  step(ticks) {
    return this.frame.evaluate((count) => randio.step(count).then(() => randio.state()), ticks);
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
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the game shows a screen. */
  async reach(scene) {
    await expect.poll(async () => (await this.state()).scene, { timeout: PATIENCE }).toBe(scene);
    return this.state();
  }

  /** Walks down the menu on top to the row whose text holds the label, which may be a pattern. */
  async select(label, pressDown = () => this.press('ArrowDown')) {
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
    for (const { keys, ticks } of steps) {
      await this.holdOnly(keys);
      await this.frame.evaluate((count) => randio.step(count), ticks);
    }
    return this.state();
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
