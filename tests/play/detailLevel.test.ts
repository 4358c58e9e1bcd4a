import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { DetailLevel, DETAILS } from '../../src/play/detailLevel';

const [FULL, LESS, LEAST] = DETAILS;
const [ON_TIME, MISSED] = [1000 / 60, 1000 / 30];

/** Gives the level after so many frames, whose intervals repeat a pattern. */
function after(detail: DetailLevel, frames: number, pattern: number[]) {
  return range(frames)
    .map((frame) => detail.after(pattern[frame % pattern.length]))
    .at(-1);
}

test('detail is shed a step a second while every other frame is late', () => {
  const detail = new DetailLevel();
  expect([60, 60, 60].map((frames) => after(detail, frames, [ON_TIME, MISSED]))).toEqual([
    LESS,
    LEAST,
    LEAST,
  ]);
});

test('a hitch now and then, and a screen of 30 or 144 Hz, shed nothing', () => {
  expect(after(new DetailLevel(), 600, [...Array(9).fill(ON_TIME), 200])).toBe(FULL);
  expect(after(new DetailLevel(), 600, [MISSED])).toBe(FULL);
  expect(after(new DetailLevel(), 600, [1000 / 144, 1000 / 72])).toBe(FULL);
});

test('a screen that drops to 30 Hz gets its detail back, and a steady 12 frames a second do not', () => {
  const detail = new DetailLevel();
  after(detail, 60, [ON_TIME]);
  expect(after(detail, 20 * 60, [MISSED])).toBe(FULL);
  expect(after(new DetailLevel(), 20 * 60, [1000 / 12])).toBe(LEAST);
});

test('it comes back after five calm seconds, and after ten the next time', () => {
  const detail = new DetailLevel();
  for (const wait of [5, 10]) {
    after(detail, 60, [ON_TIME, MISSED]);
    expect(after(detail, (wait - 1) * 60, [ON_TIME])).toBe(LESS);
    expect(after(detail, 60, [ON_TIME])).toBe(FULL);
  }
});
