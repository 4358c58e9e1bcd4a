import { expect, test } from 'vitest';
import { after, cancel, takeDue } from '../../src/engine/simulation/schedule';
import type { Schedule } from '../../src/engine/state';

const timelineAt = (tick: number) => ({ tick, schedule: [] as Schedule });

/** Runs ten ticks, and says what fell due in which. */
function run(timeline: ReturnType<typeof timelineAt>): string[] {
  return Array.from({ length: 10 }).flatMap(() => {
    timeline.tick++;
    return takeDue(timeline).map(({ kind }) => `${timeline.tick} ${kind}`);
  });
}

test('a task falls due once, on its tick', () => {
  const timeline = timelineAt(100);
  after(timeline, 7, { kind: 'restart' });
  after(timeline, 3, { kind: 'unloadTiles' });
  expect(run(timeline)).toEqual(['103 unloadTiles', '107 restart']);
});

test('tasks of one tick come in the order in which they were set', () => {
  const timeline = timelineAt(0);
  after(timeline, 2, { kind: 'unloadTiles' });
  after(timeline, 2, { kind: 'restart' });
  expect(run(timeline)).toEqual(['2 unloadTiles', '2 restart']);
});

test('cancelling one kind of task leaves the others', () => {
  const timeline = timelineAt(0);
  after(timeline, 1, { kind: 'unloadTiles' });
  after(timeline, 2, { kind: 'restart' });
  cancel(timeline, 'unloadTiles');
  expect(run(timeline)).toEqual(['2 restart']);
});

test('waiting tasks survive being saved', () => {
  const timeline = timelineAt(0);
  after(timeline, 4, { kind: 'crumble', place: { column: 1, row: 2 } });
  expect(run(JSON.parse(JSON.stringify(timeline)))).toEqual(['4 crumble']);
});
