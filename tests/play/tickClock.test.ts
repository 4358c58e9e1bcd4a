import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { TickClock } from '../../src/play/tickClock';

const TICK = 1000 / 60;
const RATES = [30, 60, 75, 120, 144, 240];

/** The ticks that each of some frames brings. */
function run(clock: TickClock, frames: number[], onTick = () => {}) {
  return frames.map((elapsed) => {
    let ticks = 0;
    clock.advance(elapsed, () => (ticks++, onTick(), true));
    return ticks;
  });
}

const framesAt = (hertz: number, seconds: number) => range(hertz * seconds).map(() => 1000 / hertz);
const sum = (numbers: number[]) => numbers.reduce((total, it) => total + it, 0);

test.each(RATES)('at %i Hz, ten minutes are 36,000 ticks', (hertz) => {
  expect(sum(run(new TickClock(), framesAt(hertz, 600)))).toBe(36_000);
});

test('with frames of any length short of a hitch, the picture keeps exactly to the time', () => {
  const property = fc.property(fc.array(fc.double({ min: 0, max: 4 * TICK, noNaN: true })), (frames) => {
    const clock = new TickClock();
    const ticks = sum(run(clock, frames));
    expect(ticks + clock.between).toBeCloseTo(sum(frames) / TICK, 4);
    expect(clock.between).toBeGreaterThanOrEqual(0);
    expect(clock.between).toBeLessThan(1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a hitch brings four ticks, and is not made up for later', () => {
  expect(run(new TickClock(), [60_000, TICK, TICK])).toEqual([4, 1, 1]);
});

test('time in which no tick could run is not owed', () => {
  const clock = new TickClock();
  let refusals = 0;
  for (const elapsed of framesAt(30, 1)) clock.advance(elapsed, () => (refusals++, false));
  expect(refusals).toBe(30);
  expect(clock.between).toBe(1);
  expect(run(clock, [TICK, TICK])).toEqual([1, 1]);
});

test('a hit-stop holds the last tick still for its length, and then play goes on', () => {
  const clock = new TickClock();
  run(clock, [TICK], () => clock.stop(3));
  const held = range(6).map(() => [...run(clock, [TICK / 2]), clock.between]);
  expect(held).toEqual(range(6).map(() => [0, 1]));
  expect(run(clock, [TICK, TICK])).toEqual([1, 1]);
});

test('two hit-stops in one tick last as long as the longer', () => {
  const clock = new TickClock();
  run(clock, [TICK], () => [3, 2].forEach((ticks) => clock.stop(ticks)));
  expect(run(clock, [TICK, TICK, TICK, TICK])).toEqual([0, 0, 0, 1]);
});
