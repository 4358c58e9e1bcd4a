// The first of the page's scripts, and the Worker's only one: the rules, and the jobs that would stall the page.
// Both run the same text, so that it is shipped once.
import { CONTENT } from './content/content';
import { Blocks } from './engine/physics/blocks';
import { findRoutes } from './engine/routes/routeSearch';
import { ADVICE_JOB } from './games/2048/solvers/search';
import { SOLVERS } from './games/2048/solvers/solvers';
import { generateWorld } from './generation/world/generate';
import {
  LEAPS_JOB,
  WORLD_JOB,
  type Job,
  type JobReport,
  type JobType,
  type OnProgress,
} from './platform/worker/jobs';

type Work<Order = unknown, Result = unknown> = (order: Order, onProgress: OnProgress) => Result;

function handler<Order, Result>({ name }: JobType<Order, Result>, work: Work<Order, Result>): [string, Work] {
  return [name, work as Work];
}

const WORK = new Map([
  handler(WORLD_JOB, ({ seed, mode, stage }, onProgress) =>
    generateWorld(CONTENT, seed, mode, { stage, onProgress }),
  ),
  handler(LEAPS_JOB, (rows) => findRoutes(Blocks.fromRows(rows, CONTENT.devices.all)).leaps),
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
