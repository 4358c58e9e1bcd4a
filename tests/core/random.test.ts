import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { Random, stream } from '../../src/engine/core/random';
import { mean } from '../support/measure';

const draws = (random: Random) => range(8).map(() => random.next());

test('a seed and a name always give the same stream', () => {
  expect(draws(stream('oak', 'enemies', 2))).toEqual(draws(stream('oak', 'enemies', 2)));
});

test('every seed and every name has a stream of its own', () => {
  const streams = [
    stream('oak', 'enemies', 2),
    stream('oak', 'enemies', 3),
    stream('oak', 'items', 2),
    stream('oake', 'nemies', 2),
    // These two letters have the same low byte.
    stream('\u4e00'),
    stream('\u4f00'),
  ];
  expect(new Set(streams.map((random) => random.next())).size).toBe(streams.length);
});

test('a saved stream carries on where it left off', () => {
  const random = stream('oak');
  draws(random);
  const restored = new Random('', JSON.parse(JSON.stringify(random)));
  expect(draws(restored)).toEqual(draws(random));
});

test('whole numbers come evenly, both ends included', () => {
  const random = stream('dice');
  const rolls = range(20_000).map(() => random.int(-1, 2));
  for (const face of [-1, 0, 1, 2]) expect(mean(rolls.map((roll) => roll === face))).toBeCloseTo(0.25, 1);
  expect(new Set(rolls).size).toBe(4);
});

test('a weighted pick follows its weights, and never takes a weight of nothing', () => {
  const random = stream('weights');
  const picks = range(20_000).map(() => random.weighted([0, 1, 3], (weight) => weight));
  expect(picks).not.toContain(0);
  expect(mean(picks.map((pick) => pick === 3))).toBeCloseTo(0.75, 1);
});

test('a shuffle gives every order equally often', () => {
  const random = stream('cards');
  const orders = range(60_000).map(() => random.shuffled(['a', 'b', 'c']).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(mean(orders.map((other) => other === order))).toBeCloseTo(1 / 6, 2);
  }
});
