// What the monkey does. Each antic says what it did, for the trail.
import { ABOVE_FRAME } from '../../e2e/support/hosting';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { minBy, range } from '../../src/engine/core/lists';
import type { Random } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import type { Observation } from './observe';
import { leadTo } from './screens';

const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const PLAY_KEYS = [...Object.values(DEFAULT_KEYS), ...ARROWS, 'Space'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`);
const ODD_KEYS =
  'Tab Backspace Delete Home PageDown CapsLock Alt Meta Digit1 Slash NumpadEnter Control+KeyA'.split(' ');
const KEYS = [...PLAY_KEYS, ...ARROWS, ...LETTERS, ...ODD_KEYS, ...Array(4).fill(['Escape', 'Enter']).flat()];

const TEXTS = [
  'red fox',
  '<b>"&',
  '赤い狐 🦊',
  '\u202Eنص',
  'x'.repeat(200),
  '?mode=2048',
  '?seed=%&mode=chess',
  ' ',
];

const WINDOWS = [
  { width: 512, height: 288, deviceScaleFactor: 1 },
  { width: 800, height: 450, deviceScaleFactor: 1 },
  { width: 840, height: 360, deviceScaleFactor: 1.25 },
  { width: 360, height: 740, deviceScaleFactor: 2 },
  { width: 568, height: 240, deviceScaleFactor: 3 },
  { width: 120, height: 90, deviceScaleFactor: 1 },
];

export class Actions {
  /** The antic that was begun last. One that hangs never says what it did. */
  latest = '';
  /** How often each row of each menu has been chosen. */
  private readonly chosen = new Map<string, number>();

  /** `devtools` is a session with the host page. */
  constructor(
    private readonly player,
    private readonly devtools,
    private readonly random: Random,
  ) {}

  /** `unvisited` names the screens that it has yet to see. */
  any(seen: Observation, unvisited: string[]): Promise<string> {
    const isInMenu = seen.rows.length > 0;
    const odds = {
      steer: leadTo(unvisited, seen) === undefined ? 0 : 100,
      tapKeys: 20,
      holdKeys: isInMenu ? 3 : 30,
      playOn: isInMenu ? 3 : 25,
      chooseRow: isInMenu ? 30 : 0,
      click: 10,
      touch: 10,
      type: 2,
      resize: 1.5,
      leave: 2,
    };
    this.latest = this.random.weighted(Object.keys(odds), (name) => odds[name]);
    return this[this.latest](seen, unvisited);
  }

  /** Takes a step toward a screen that it has yet to see. */
  async steer(seen: Observation, unvisited: string[]) {
    const lead = leadTo(unvisited, seen);
    if (lead !== 'Escape') return this.take(seen, lead);
    await this.player.press(lead);
    return `press ${lead}`;
  }

  async tapKeys() {
    const keys = this.some(KEYS, 3);
    await this.player.press(...keys);
    return `press ${keys}`;
  }

  /** They stay down through whatever comes next. */
  async holdKeys() {
    const keys = [...new Set(this.some(PLAY_KEYS, 4))];
    await this.player.holdOnly(keys);
    return `hold ${keys}`;
  }

  async playOn() {
    const ticks = this.random.int(1, seconds(2));
    await this.player.step(ticks);
    return `play ${ticks} ticks`;
  }

  /** Takes the row that it has tried least. */
  chooseRow(seen: Observation) {
    const keyOf = (index) => `${seen.place} ${index}`;
    const triesOf = (index) => this.chosen.get(keyOf(index)) ?? 0;
    const row = minBy(this.random.shuffled(range(seen.rows.length)), triesOf);
    this.chosen.set(keyOf(row), triesOf(row) + 1);
    return this.take(seen, row);
  }

  async click(seen: Observation) {
    const { x, y } = this.pointIn(seen);
    const how = {
      button: this.random.pick(['left', 'left', 'left', 'right']),
      clickCount: this.random.int(1, 2),
    };
    await this.player.page.mouse.click(x, y, how);
    return `click ${x},${y} ${how.button} ×${how.clickCount}`;
  }

  /** One finger or several, which tap or slide. */
  async touch(seen: Observation) {
    const ids = range(this.random.pick([1, 1, 1, 2, 3]));
    const [from, to] = range(2).map(() => ids.map((id) => ({ id, ...this.pointIn(seen) })));
    const slides = this.random.chance(0.4);
    const send = (type, touchPoints) => this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', from);
    if (slides) await send('touchMove', to);
    await send(this.random.chance(0.1) ? 'touchCancel' : 'touchEnd', []);
    return `touch ${JSON.stringify(slides ? [from, to] : from)}`;
  }

  async type() {
    const text = this.random.pick(TEXTS);
    await this.player.page.keyboard.insertText(text);
    return `type ${text.slice(0, 20)}`;
  }

  async resize() {
    const window = this.random.pick(WINDOWS);
    await this.devtools.send('Emulation.setDeviceMetricsOverride', { ...window, mobile: false });
    return `resize ${Object.values(window)}`;
  }

  /** Goes to the host's comment box, where the keys that were down come up unseen. */
  async leave() {
    await this.player.page.evaluate(() => document.querySelector('input').focus({ preventScroll: true }));
    await this.player.holdOnly([]);
    return 'leave the frame';
  }

  /** It does not wait for the focus: a Tab may still be on its way, and the next look will tell. */
  async comeBack() {
    // Tab can take the focus out of the page altogether, and in fullscreen the host cannot hand it back.
    await this.player.page.bringToFront();
    await this.player.page.focus('iframe');
    await this.player.frame.evaluate(() => focus());
    await this.player.page.evaluate((top) => scrollTo(0, top), ABOVE_FRAME);
  }

  private async take({ rows, selected }: Observation, row: number) {
    await this.player.press(
      ...Array((row - selected + rows.length) % rows.length).fill('ArrowDown'),
      'Enter',
    );
    return `choose "${rows[row]}"`;
  }

  private some(options, most: number) {
    return range(this.random.int(1, most)).map(() => this.random.pick(options));
  }

  private pointIn({ targets, window }: Observation) {
    const anywhere = { x: this.random.between(0, window.width), y: this.random.between(0, window.height) };
    const { x, y } = targets.length > 0 && this.random.chance(0.7) ? this.random.pick(targets) : anywhere;
    return { x: Math.floor(x), y: Math.floor(y) };
  }
}
