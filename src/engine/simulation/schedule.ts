import type { Schedule, Task } from '../state';

// Delayed actions: typed tasks, each due at a tick.

interface Timeline {
  tick: number;
  schedule: Schedule;
}

export function after(timeline: Timeline, ticks: number, task: Task): void {
  timeline.schedule.push({ dueAt: timeline.tick + ticks, task });
}

export function cancel(timeline: Timeline, kind: Task['kind']): void {
  timeline.schedule = timeline.schedule.filter(({ task }) => task.kind !== kind);
}

/** Lets a tick pass without bringing any task nearer. */
export function postpone({ schedule }: Timeline): void {
  for (const entry of schedule) entry.dueAt++;
}

/** Removes the tasks whose tick has come, and gives them in the order in which they were set. */
export function takeDue(timeline: Timeline): Task[] {
  const due = timeline.schedule.filter(({ dueAt }) => dueAt <= timeline.tick);
  if (due.length > 0) timeline.schedule = timeline.schedule.filter((entry) => !due.includes(entry));
  return due.map(({ task }) => task);
}
