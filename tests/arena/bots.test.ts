import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { ARENA_RADIUS } from '../../src/games/arena/rules/arenaTuning';
import { duel } from './duel';
import { stage } from './staging';
import { survival } from './survival';

const peaceful = (reaction) => ({ reaction, boldness: 0, hunt: null });

test('bots outlive a random steerer ten times over, and kill each other by cutting off', () => {
  const { botLife, steererLife, cutOffs } = survival(['one', 'two', 'three'], seconds(120));
  expect(botLife / steererLife).toBeGreaterThan(10);
  expect(cutOffs).toBeGreaterThanOrEqual(3);
});

test('a hunter cuts off most snakes that hold their course, and seldom dies of it', () => {
  const losers = range(40).map((index) => duel(`duel ${index}`));
  expect(losers.filter((loser) => loser === 'prey').length).toBeGreaterThan(30);
  expect(losers.filter((loser) => loser === 'hunter').length).toBeLessThan(3);
});

test('a bot left alone forages, and keeps off the rim', () => {
  const { place, runToDeath } = stage();
  const bot = place({ x: ARENA_RADIUS - 220, brain: peaceful(22) });
  expect(runToDeath(seconds(30))).toBeNull();
  expect(bot.mass).toBeGreaterThan(22);
});

test.each([0.6, 1.1, 1.57, 2, 2.5])('a bot that is lured at a body from %f rad dodges it', (angle) => {
  const { arena, place, runToDeath } = stage();
  place({ x: 900, length: 200 });
  const bot = place({ x: -Math.cos(angle) * 220, y: -Math.sin(angle) * 220, angle, brain: peaceful(22) });
  arena.food.push({ x: 0, y: 110, worth: 50, from: bot.id, age: 0 });
  expect(runToDeath(seconds(3))).toBeNull();
});
