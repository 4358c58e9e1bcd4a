// The first of the page's scripts, and the Worker's only one: the rules, and the jobs that would stall the page.
// Both run the same text, so that it is shipped once.
import { CONTENT } from './content/content';
import { findRoutes } from './engine/routes/routeSearch';
import { blocksOf } from './engine/simulation/changingBlocks';
import { ADVICE_JOB } from './games/2048/solvers/advice';
import { SOLVERS } from './games/2048/solvers/solvers';
import { generateWorld } from './generation/world/generate';
import {
  type Job,
  type JobReport,
  type JobType,
  LEAPS_JOB,
  type OnProgress,
  WORLD_JOB,
} from './platform/worker/jobs';

type Work<Order = unknown, Result = unknown> = (order: Order, onProgress: OnProgress) => Result;

function handler<Order, Result>({ name }: JobType<Order, Result>, work: Work<Order, Result>): [string, Work] {
  return [name, work as Work];
}

const WORK = new Map([
  handler(WORLD_JOB, ({ seed, mode, stage, door }, onProgress) =>
    generateWorld(CONTENT, seed, mode, { stage, door, onProgress }),
  ),
  handler(LEAPS_JOB, (world) => findRoutes(blocksOf(CONTENT, world), world.crossings).leaps),
  handler(ADVICE_JOB, ({ board, solver }) => SOLVERS[solver](board)),
]);

function doJob({ data: { id, name, order } }: MessageEvent<Job>): void {
  const report = (message: JobReport<unknown>): void => self.postMessage(message);
  try {
    const work = WORK.get(name);
    if (!work) throw new Error(`The Worker knows no job "${name}"`);
    report({ id, result: work(order, (progress) => report({ id, progress })) });
  } catch (error) {
    report({ id, failure: String(error) });
  }
}

if (!('document' in self)) onmessage = doJob;
