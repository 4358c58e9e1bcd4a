import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { PAD_BINDINGS } from '../../src/platform/input/bindings';

/** The standard mapping, as the Gamepad specification numbers it. */
const INDEXES = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Select: 8,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

/** The buttons and the stick that do what some keys do. */
function gripFor(keys, scheme) {
  const actions = Object.keys(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action]));
  const names = actions.flatMap((action) => PAD_BINDINGS[scheme][action][0]?.replace('Pad', '') ?? []);
  const lean = Number(names.includes('Right')) - Number(names.includes('Left'));
  const indexes = names.filter((name) => name !== 'Left' && name !== 'Right').map((name) => INDEXES[name]);
  return { indexes, axes: [lean * 0.9, 0.1] };
}

/** Plays with a scripted gamepad, as no browser lets a test have a real one. It never touches a key. */
export class PadPlayer {
  constructor(player) {
    this.player = player;
  }

  /** To be called before a page is opened. The pad is in slot 1, and slot 0 is empty. */
  static async pluggedInto(player, oddities = {}) {
    await player.page.addInitScript((fields) => {
      const buttons = Array.from({ length: 17 }, () => ({
        pressed: false,
        get value() {
          return Number(this.pressed);
        },
      }));
      window.pad = {
        id: 'Scripted',
        index: 1,
        connected: true,
        mapping: 'standard',
        axes: [0, 0, 0, 0],
        buttons,
        ...fields,
      };
      navigator.getGamepads = () => [null, window.pad, null, null];
    }, oddities);
    return new PadPlayer(player);
  }

  /** Sets the whole pad, and runs ticks. */
  hold(names, ticks, stick = [0, 0]) {
    return this.player.frame.evaluate(
      ([indexes, count, axes]) => {
        window.pad.buttons.forEach((button, index) => (button.pressed = indexes.includes(index)));
        window.pad.axes = axes;
        requestAnimationFrame(() => undefined);
        return randio.step(count).then(() => randio.state());
      },
      [names.map((name) => INDEXES[name]), ticks, stick],
    );
  }

  async press(...names) {
    for (const name of names) {
      await this.hold([name], 0);
      await this.hold([], 0);
    }
    return this.player.state();
  }

  select(label) {
    return this.player.select(label, () => this.press('Down'));
  }

  async choose(label) {
    await this.select(label);
    return this.press('A');
  }

  /** Plays a plan that was written in keys. It runs with the stick. */
  async follow(steps) {
    const plan = steps.map(({ keys, ticks }) => ({
      ticks,
      moving: gripFor(keys, 'moving'),
      pointing: gripFor(keys, 'pointing'),
    }));
    await this.player.frame.evaluate(async (grips) => {
      for (const { ticks, moving, pointing } of grips) {
        const { indexes, axes } = randio.state().interlude ? pointing : moving;
        window.pad.buttons.forEach((button, index) => (button.pressed = indexes.includes(index)));
        window.pad.axes = axes;
        await randio.step(ticks);
      }
    }, plan);
    return this.player.step(0);
  }

  unplug() {
    return this.player.frame.evaluate(() => {
      window.pad = null;
      dispatchEvent(new Event('gamepaddisconnected'));
    });
  }
}
