// The Worker's side: it does the jobs that would stall the page.
import { Blocks } from './engine/physics/blocks';
import { findRoutes } from './engine/routes/routeSearch';
import { SOLVERS } from './games/2048/solvers/solvers';
import { generateWorld } from './generation/world/generate';
import type { Job, JobKind, OnProgress, Order, Report, Result } from './platform/worker/jobs';

const WORK: { [Kind in JobKind]: (order: Order<Kind>, onProgress: OnProgress) => Result<Kind> } = {
  world: ({ seed, mode, stage }, onProgress) => generateWorld(seed, mode, { stage, onProgress }),
  leaps: ({ rows }) => findRoutes(Blocks.fromRows(rows)).leaps,
  advice: ({ board, solver }) => SOLVERS[solver](board),
};

self.onmessage = <Kind extends JobKind>({ data: { id, kind, order } }: MessageEvent<Job<Kind>>) => {
  const report = (message: Report<Kind>): void => self.postMessage(message);
  try {
    report({ id, result: WORK[kind](order, (progress) => report({ id, progress })) });
  } catch (error) {
    report({ id, failure: String(error) });
  }
};
