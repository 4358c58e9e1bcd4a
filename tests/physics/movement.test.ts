import { describe, expect, test } from 'vitest';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../../src/engine/core/units';
import { gameFrom } from '../support/level';
import { expectBetween, riseOf, topSpeedOf, track } from '../support/measure';

const FIELD = `
  ........................
  ........................
  ........................
  ........................
  ........................
  .P......................
  ########################`;

const CHASM = `..P.. ${'..... '.repeat(40)} #####`;

describe('running', () => {
  test('the player runs nine blocks a second, with no snag on the seams of the floor', () => {
    const game = gameFrom(FIELD).hold('right', seconds(0.5));
    const start = game.player.body.x;
    game.hold('right', seconds(1));
    expect((game.player.body.x - start) / BLOCK).toBeCloseTo(9);
  });

  test('full speed is reached in a tenth of a second, and lost as quickly', () => {
    const game = gameFrom(FIELD);
    const { velocity } = game.player.body;
    expect(game.holdUntil('right', () => velocity.x === 9 * BLOCK)).toBe(seconds(0.1));
    expect(game.holdUntil([], () => velocity.x === 0)).toBe(seconds(0.1));
  });

  test('Shift slows the run to a walk', () => {
    const game = gameFrom(FIELD);
    expect(topSpeedOf(game, ['right', 'slow'], seconds(1), () => game.player.body.x)).toBeCloseTo(3);
  });

  test('the edges of the world are walls', () => {
    const game = gameFrom(FIELD);
    expect(game.hold('left', seconds(1)).player.body.x).toBe(0);
    expect(game.hold('right', seconds(4)).player.body.right).toBe(24 * BLOCK);
  });
});

describe('jumping', () => {
  test('a held jump rises about three and a half blocks', () => {
    expectBetween(riseOf(gameFrom(FIELD), 'jump'), 3.35, 3.65);
  });

  test('the shortest tap just clears one block', () => {
    const game = gameFrom(FIELD);
    expectBetween(riseOf(game, 'jump', 1) + riseOf(game, []), 1, 1.25);
  });

  test('the longer the key is held, the higher the jump', () => {
    const rises = [1, 4, 8, 12, 20].map((ticks) => {
      const game = gameFrom(FIELD);
      return riseOf(game, 'jump', ticks) + riseOf(game, []);
    });
    rises.slice(1).forEach((rise, index) => expect(rise).toBeGreaterThan(rises[index]));
  });

  test.each([
    { jump: 'held', keys: ['jump' as const], gravity: 1200 },
    { jump: 'released', keys: [], gravity: 2400 },
  ])('gravity at the top of a $jump jump is $gravity px/s²', ({ keys, gravity }) => {
    const game = gameFrom(FIELD).hold('jump', 5);
    const { velocity } = game.player.body;
    game.holdUntil(keys, () => velocity.y >= 0);
    const [before, after] = track(game, keys, 2, () => velocity.y);
    expect((after - before) * TICKS_PER_SECOND).toBeCloseTo(gravity);
  });

  test('keeping the key down jumps only once', () => {
    expect(gameFrom(FIELD).hold('jump', seconds(3)).eventsOf('jump')).toHaveLength(1);
  });

  test('there is no second jump in the air', () => {
    const game = gameFrom(FIELD).hold('jump', 2).tap('jump').hold('jump', 15).tap('jump').wait(seconds(1));
    expect(game.eventsOf('jump')).toHaveLength(1);
  });
});

describe('falling', () => {
  test('a fall gets no faster than twenty blocks a second', () => {
    const game = gameFrom(CHASM);
    expect(topSpeedOf(game, [], seconds(2), () => game.player.body.y)).toBeCloseTo(20);
  });

  test('S falls faster, and still lands on the floor', () => {
    const game = gameFrom(CHASM);
    expect(topSpeedOf(game, 'down', seconds(2), () => game.player.body.y)).toBeGreaterThan(25);
    expect(game.player.body.bottom).toBe(41 * BLOCK);
    expect(game.eventsOf('land')).toHaveLength(1);
  });
});
