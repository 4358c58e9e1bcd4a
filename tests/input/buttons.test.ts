import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { bindingsFor, keptFor, rebound } from '../../src/platform/input/bindings';
import { Buttons } from '../../src/platform/input/buttons';

const ACTIONS = Object.keys(DEFAULT_KEYS).filter((action) => action !== 'confirm');

test('however keys are moved, every action keeps one, and no button does two things', () => {
  const codes = [...ACTIONS.map((action) => DEFAULT_KEYS[action]), 'Space', 'ArrowUp', 'KeyC', 'KeyZ'];
  const move = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom(...codes));
  fc.assert(
    fc.property(fc.array(move, { minLength: 1 }), fc.constantFrom('moving', 'pointing'), (moves, scheme) => {
      const bindings = bindingsFor(
        moves.reduce((moved, [action, code]) => rebound(moved, action, code), {}),
        scheme,
      );
      const all = Object.values(bindings).flat();
      expect(new Set(all).size).toBe(all.length);
      const [action, code] = moves.at(-1);
      expect(bindings[action][0]).toBe(code);
    }),
    { seed: 1 },
  );
});

test('a key that is moved back is no longer stored', () => {
  expect(rebound(rebound({}, 'jump', 'KeyJ'), 'jump', 'KeyW')).toEqual({});
});

test('keys that the game or the browser needs cannot be given away', () => {
  for (const code of ['Enter', 'KeyM', 'KeyO', 'F5', 'Tab', 'ControlLeft', 'CapsLock', ''])
    expect(keptFor(code), code).toBeDefined();
  for (const code of ['KeyZ', 'Space', 'ShiftRight', 'Numpad4', 'Comma', 'Digit1'])
    expect(keptFor(code), code).toBeUndefined();
});

test('an action stays held until the last of its buttons is let go', () => {
  const buttons = new Buttons('keyboard');
  buttons.press({ code: 'KeyD' });
  buttons.holdOnly('pad', new Set(['PadRight']));
  buttons.read('moving');
  buttons.holdOnly('pad', new Set());
  expect(buttons.read('moving').steer).toBe(1);
  buttons.release('KeyD');
  expect(buttons.read('moving').steer).toBe(0);
});

test('a routine is pressed a tick at a time, and a second tap does not break into it', () => {
  const buttons = new Buttons('touch');
  buttons.perform('nextGear', 'nextGear', 'useGear');
  const pressed = () => [...buttons.read('moving').pressed];
  expect(pressed()).toEqual(['nextGear']);
  buttons.perform('useGear');
  expect([pressed(), pressed(), pressed()]).toEqual([['nextGear'], ['useGear'], []]);
});

test('steering a snake or picking a card does not count as having learnt to run and jump', () => {
  const buttons = new Buttons('keyboard');
  for (const code of ['KeyD', 'KeyW']) buttons.press({ code });
  buttons.read('pointing');
  expect(buttons.known).toEqual(new Set());
  buttons.read('moving');
  expect(buttons.known).toEqual(new Set(['right', 'jump']));
});
