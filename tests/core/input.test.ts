import { expect, test } from 'vitest';
import { inputBetween, type Action } from '../../src/engine/core/input';

const keys = (...actions: Action[]) => new Set(actions);

test('left and right together steer nowhere', () => {
  const steers = [keys('left'), keys('right'), keys('left', 'right')].map((held) => inputBetween(held, held));
  expect(steers.map(({ steer }) => steer)).toEqual([-1, 1, 0]);
});

test('a key is pressed only on the tick in which it goes down', () => {
  const held = keys('jump', 'attack', 'use');
  expect(inputBetween(keys(), held)).toMatchObject({
    jumpPressed: true,
    pressed: held,
  });
  expect(inputBetween(held, held)).toMatchObject({
    jumpPressed: false,
    pressed: keys(),
  });
});
