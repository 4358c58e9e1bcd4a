import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { medalFor, parTicks } from '../../src/engine/simulation/par';
import { gameFrom, type LevelOptions } from '../support/level';

const ROAD = '.'.repeat(90);
const along = (line: string, options?: LevelOptions) =>
  gameFrom(`${line} ${'#'.repeat(line.length)}`, options);
const parOf = (line: string, options?: LevelOptions) => parTicks(along(line, options).game);

test('a flawless run earns gold, and one that takes twice as long does not', () => {
  const game = along(`P${ROAD}${ROAD}${ROAD}V`);
  const par = parTicks(game.game);
  const run = game.holdUntil('right', () => game.state.outcome, seconds(60));
  expect([medalFor(run, par), medalFor(2 * run, par)]).toEqual(['gold', 'silver']);
});

test('par takes the parts in the order of the way, not of the list', () => {
  expect(parOf(`V${ROAD}V${ROAD}P`)).toBe(parOf(`P${ROAD}V${ROAD}V`));
});

test('par allows for fetching an item before it is delivered', () => {
  const deliver = ['S'];
  expect(parOf(`PZ${ROAD}S`, { deliver })).toBeGreaterThan(parOf(`PS${ROAD}Z`, { deliver }) + seconds(10));
});

test('par includes the way to the exit', () => {
  expect(parOf(`PV${ROAD}E`)).toBeGreaterThan(parOf(`PV${ROAD}.`) + seconds(10));
});

test('medals go by multiples of par, in whole seconds as the clock reads', () => {
  const limits = [100, 150, 250].flatMap((time) => [seconds(time + 1) - 1, seconds(time + 1)]);
  const medals = limits.map((ticks) => medalFor(ticks, seconds(100)));
  expect(medals).toEqual(['gold', 'silver', 'silver', 'bronze', 'bronze', null]);
});
