import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { boughsTo, growTree, sentenceOf } from '../../src/generation/art/scenery/lSystem';

test('each iteration turns every F into eight', () => {
  expect(sentenceOf(1)).toBe('1FF-[2-F+F-F]+[2+F-F+F]');
  expect(range(6).map((iteration) => sentenceOf(iteration).split('F').length - 1)).toEqual([
    1, 8, 64, 512, 4096, 32768,
  ]);
});

test('both branches leave from the top of a straight trunk, and bear the leaves', () => {
  const segments = growTree(1, stream('oak'));
  expect(segments.map(({ depth }) => depth)).toEqual([0, 0, 1, 1, 1, 1, 1, 1]);
  expect(segments.map(({ isLeaf }) => isLeaf)).toEqual(segments.map(({ depth }) => depth > 0));
  for (const first of [segments[2], segments[5]]) {
    expect(first?.from.x).toBeCloseTo(0);
    expect(first?.from.y).toBeCloseTo(-2);
  }
});

test('a tree is decided by its stream', () => {
  expect(growTree(3, stream('oak'))).toEqual(growTree(3, stream('oak')));
  expect(growTree(3, stream('oak'))).not.toEqual(growTree(3, stream('elm')));
});

test('pruned wood joins every tip to the root, and ends nowhere else', () => {
  const segments = growTree(3, stream('oak'));
  const tips = segments.filter((_, index) => index % 37 === 36).map(({ to }) => to);
  const boughs = boughsTo(tips, segments);
  const [starts, ends] = [boughs.map(({ from }) => from), boughs.map(({ to }) => to)];
  expect(tips.filter((tip) => !ends.includes(tip))).toEqual([]);
  expect(starts.filter((start) => !ends.includes(start))).toEqual([{ x: 0, y: 0 }]);
  expect(ends.filter((end) => !starts.includes(end) && !tips.includes(end))).toEqual([]);
});
