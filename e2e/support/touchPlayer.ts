/** A phone held sideways. */
export const PHONE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };

const BUTTON_OF_KEY = {
  KeyA: 'Left',
  KeyD: 'Right',
  KeyS: 'Down',
  KeyW: 'Jump',
  KeyJ: 'Hit',
  KeyK: 'Use',
  KeyH: 'Dash',
};

/** Plays with real touches on what is on screen. It never touches a key. */
export class TouchPlayer {
  /** By a name for each finger. */
  fingers = new Map();
  places = new Map();
  touches = 0;

  constructor(player, devtools) {
    Object.assign(this, { player, devtools });
  }

  static async of(player) {
    return new TouchPlayer(player, await player.page.context().newCDPSession(player.page));
  }

  button(name) {
    return this.player.frame.getByRole('button', { name, exact: true });
  }

  async middleOf(locator) {
    await locator.waitFor();
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** The middle of a button's face. */
  async placeOf(name) {
    if (!this.places.has(name)) this.places.set(name, await this.middleOf(this.button(name).locator('span')));
    return this.places.get(name);
  }

  async put(finger, point) {
    this.fingers.set(finger, { ...point, id: ++this.touches });
    await this.send('touchStart', [...this.fingers.values()]);
  }

  async slide(finger, point) {
    Object.assign(this.fingers.get(finger), point);
    await this.send('touchMove', [...this.fingers.values()]);
    // Moves reach a page with its next frame.
    await this.nextFrame();
  }

  private nextFrame() {
    return this.player.frame.evaluate(() => new Promise(requestAnimationFrame));
  }

  async lift(finger) {
    const point = this.fingers.get(finger);
    this.fingers.delete(finger);
    await this.send('touchEnd', [point]);
  }

  async swipe(from, { x, y }) {
    await this.put('swipe', from);
    await this.slide('swipe', { x: from.x + x, y: from.y + y });
    await this.lift('swipe');
  }

  /** Leaves a finger on each of these buttons, and on no other. */
  async holdOnly(names) {
    for (const name of [...this.fingers.keys()]) if (!names.includes(name)) await this.lift(name);
    for (const name of names) if (!this.fingers.has(name)) await this.put(name, await this.placeOf(name));
  }

  /** Plays a plan that was written in keys. */
  async follow(steps) {
    for (const { keys, ticks } of steps) {
      await this.holdOnly(keys.flatMap((key) => BUTTON_OF_KEY[key] ?? []));
      if (keys.includes('Enter')) await this.confirm();
      await this.player.run(ticks);
      // An interlude may just have ended, and the buttons come back with the next frame.
      if (this.fingers.size === 0) await this.nextFrame();
    }
    return this.player.step(0);
  }

  /** Taps the reply or the card that is chosen, or else the scene or the talk. */
  private async confirm() {
    const { frame } = this.player;
    await this.nextFrame();
    const chosen = frame.locator(':is(.answers:not(.untyped), .boons) [aria-current=true]');
    await ((await chosen.count()) > 0 ? chosen : frame.locator('.surface')).tap();
  }

  send(type, touchPoints) {
    return this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
