import { expect, test } from 'vitest';
import { Buttons } from '../../src/platform/input/buttons';
import { Gamepads } from '../../src/platform/input/gamepads';
import { NEW_SETTINGS } from '../../src/platform/storage/settings';

function padAt(x, y = 0, fields = {}) {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  return { id: 'Worn', index: 0, mapping: 'standard', axes: [x, y], buttons, ...fields };
}

function pluggedIn(...pads) {
  const buttons = new Buttons('keyboard');
  const gamepads = new Gamepads(buttons, Boolean, () => pads);
  gamepads.deadZone = NEW_SETTINGS.deadZone / 100;
  let now = 0;
  /** Gives the input of the last of so many frames. */
  const wait = (frames = 30) =>
    Array.from({ length: frames }, () => (gamepads.poll((now += 16)), buttons.read('moving'))).at(-1);
  /** Moves a stick across, as a thumb or a spring would, and gives every steer on the way and after it. */
  const sweep = (pad, to) => {
    const [from] = pad.axes;
    const steers = [1, 2, 3, 4].map(
      (step) => ((pad.axes[0] = from + ((to - from) * step) / 4), wait(1).steer),
    );
    return [...steers, wait().steer];
  };
  wait();
  return { buttons, gamepads, wait, sweep, push: (pad, to) => sweep(pad, to).at(-1) };
}

test.each([0.35, -0.35, 0.5, 0.7, -0.7])('a stick that rests at %d runs both ways, and stops', (rest) => {
  const pad = padAt(rest);
  const { buttons, push } = pluggedIn(pad);
  expect(buttons.device).toBe('keyboard');
  expect([1, rest, -1, rest].map((to) => push(pad, to))).toEqual([1, 0, -1, 0]);
  expect(buttons.stick).toEqual({ x: 0, y: 0 });
});

test('a worn stick that is held at the centre for a while still stops at its rest', () => {
  const pad = padAt(0.6);
  const { push } = pluggedIn(pad);
  expect([0, 0.6, 1, 0.6].map((to) => push(pad, to))).toEqual([0, 0, 1, 0]);
});

test('a stick that does not spring all the way back stops, within the dead zone that is set', () => {
  const pad = padAt(0);
  const { gamepads, push } = pluggedIn(pad);
  expect([1, 0.35, 1, 0.55].map((to) => push(pad, to))).toEqual([1, 0, 1, 1]);
  gamepads.deadZone = 0.6;
  expect([1, 0.55].map((to) => push(pad, to))).toEqual([1, 0]);
});

test('a pedal that rests at its end does nothing there, even after it has been pressed', () => {
  const pad = padAt(-1, 0, { mapping: '' });
  const { push } = pluggedIn(pad);
  expect([-1, 1, -1].map((to) => push(pad, to))).toEqual([0, 1, 0]);
});

test('a stick that is first seen in a push does not kick back when it is let go, and then works', () => {
  const pad = padAt(1);
  const { sweep, push } = pluggedIn(pad);
  expect(sweep(pad, 0)).toEqual([0, 0, 0, 0, 0]);
  expect(push(pad, 1)).toBe(1);
});

test('a stick that lies idle gives way to the keys until it is moved, but not to a jump', () => {
  const pad = padAt(0);
  const { buttons, wait, push } = pluggedIn(pad);
  push(pad, 0.6);
  buttons.press({ code: 'Space' });
  expect(wait().steer).toBe(1);
  buttons.press({ code: 'KeyA' });
  expect(wait().steer).toBe(-1);
  buttons.release('KeyA');
  expect(wait().steer).toBe(0);
  expect(push(pad, 1)).toBe(1);
});

test('a pad that lies idle gives way to one in a later slot', () => {
  const [idle, used] = [padAt(0), padAt(0, 0, { index: 1 })];
  const { push } = pluggedIn(idle, used);
  push(idle, 0.6);
  expect([-1, 0].map((to) => push(used, to))).toEqual([-1, 0]);
});

test.each([0.2, 1])('a trigger that rests at %d does nothing', (value) => {
  const pad = padAt(0);
  pad.buttons[6] = { pressed: true, value };
  const { wait } = pluggedIn(pad);
  const slowAt = (pull) => ((pad.buttons[6].value = pull), wait().slow);
  expect([value, 0.2, 1, 0.2].map(slowAt)).toEqual([false, false, true, false]);
});

test("letting go of the keys does not press a pad's held button again", () => {
  const pad = padAt(0);
  const { buttons, wait } = pluggedIn(pad);
  const presses = [];
  buttons.listen(({ code }) => presses.push(code), new AbortController().signal);
  pad.buttons[0].pressed = true;
  wait();
  buttons.letGo();
  wait();
  expect(presses).toEqual(['PadA']);
});
