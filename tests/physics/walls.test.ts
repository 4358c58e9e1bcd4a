import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Action } from '../../src/engine/core/input';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { gameFrom } from '../support/level';
import { riseOf, topSpeedOf, track } from '../support/measure';

const TALL_WALL = `P........... ${'............ '.repeat(20)} ############`;

/** One wall, on the left: the other is too far away to be reached. */
const LONE_WALL = `${`${'.'.repeat(40)} `.repeat(16)} P${'.'.repeat(39)} ${'#'.repeat(40)}`;

test('pressing into a wall slides slowly down it', () => {
  const game = gameFrom(TALL_WALL).hold('left', 5);
  expect(topSpeedOf(game, 'left', seconds(1), () => game.player.body.y)).toBeCloseTo(4);
});

test.each<{ keys: Action[] }>([{ keys: [] }, { keys: ['left', 'down'] }])(
  'holding $keys falls freely past a wall',
  ({ keys }) => {
    const game = gameFrom(TALL_WALL);
    expect(topSpeedOf(game, keys, seconds(0.6), () => game.player.body.y)).toBeGreaterThan(19);
  },
);

test('a wall jump kicks up and away, though the key into the wall is still down', () => {
  const game = gameFrom(TALL_WALL).hold('left', seconds(2));
  expect(riseOf(game, ['left', 'jump'], seconds(0.4))).toBeGreaterThan(3);
  expect(game.player.body.x).toBeGreaterThan(BLOCK);
});

test.each([
  { late: seconds(0.1), kicks: 1 },
  { late: seconds(0.1) + 1, kicks: 0 },
])('a jump $late ticks after leaving a wall makes $kicks wall jumps', ({ late, kicks }) => {
  const game = gameFrom(TALL_WALL).hold('left', seconds(1));
  game.holdUntil('right', () => game.player.body.x > 4);
  game.hold('right', late - 1).tap(['right', 'jump']);
  expect(game.eventsOf('wallJump')).toHaveLength(kicks);
});

test.each([1, 2, 3, 4])('two walls %i blocks apart can be climbed', (width) => {
  const air = '.'.repeat(width);
  const game = gameFrom(`${`#${air}# `.repeat(20)} #P${air.slice(1)}#`);
  for (const jump of range(12)) {
    const toward = jump % 2 === 0 ? 'right' : 'left';
    game.tap([toward, 'jump']).hold([toward, 'jump'], Math.max(16, 7 * width));
  }
  expect(game.place.row).toBeLessThan(4);
});

test('one wall alone gains no height, however the keys are timed', () => {
  const plainJump = riseOf(gameFrom(LONE_WALL), 'jump');
  const rhythm = fc.array(
    fc.record({
      steer: fc.constantFrom<Action[]>(['left'], ['left'], ['right'], []),
      others: fc.constantFrom<Action[]>(['jump'], ['jump'], ['jump', 'slow'], ['jump', 'down'], []),
      ticks: fc.integer({ min: 1, max: 30 }),
    }),
    { minLength: 1, maxLength: 4 },
  );
  let mostKicks = 0;
  const property = fc.property(rhythm, (steps) => {
    const game = gameFrom(LONE_WALL);
    const { body } = game.player;
    const floor = body.y;
    const heightOnWall = () => (body.x === 0 ? (floor - body.y) / BLOCK : 0);
    const heights: number[] = [];
    while (game.state.tick < seconds(4)) {
      for (const { steer, others, ticks } of steps) {
        const keys = [...steer, ...others];
        game.tap(keys);
        heights.push(heightOnWall(), ...track(game, keys, ticks - 1, heightOnWall));
      }
    }
    expect(Math.max(...heights)).toBeLessThanOrEqual(plainJump);
    mostKicks = Math.max(mostKicks, game.eventsOf('wallJump').length);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
  expect(mostKicks).toBeGreaterThan(3);
});
