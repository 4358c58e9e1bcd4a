import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { gameFrom } from '../support/level';

test('an enemy with two spots to stroll on paces between them, and does not shiver', () => {
  const play = gameFrom(`
    ####
    #PY#
    ####`);
  const enemy = play.enemy('Y');
  const turnedAt: number[] = [];
  while (play.state.tick < seconds(20)) {
    const { facing } = enemy;
    play.wait(1);
    if (enemy.facing !== facing) turnedAt.push(play.state.tick);
  }
  const gaps = turnedAt.slice(1).map((tick, index) => tick - (turnedAt[index] ?? 0));
  expect(gaps.length).toBeGreaterThan(5);
  expect(Math.min(...gaps)).toBeGreaterThan(seconds(0.25));
});
