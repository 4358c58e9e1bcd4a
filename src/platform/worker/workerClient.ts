import type { RoutedWorld } from '../../engine/world';
import type { WorldOrder } from '../../generation/world/nextWorld';
import { type Job, type JobReport, type JobType, type OnProgress, WORLD_JOB } from './jobs';

/** The page's side of the Worker, which makes the worlds and also thinks for 2048's solvers. */
export class WorkerClient {
  private worker: Worker | undefined;
  private jobs = 0;
  private anticipated:
    | { order: WorldOrder; result: Promise<RoutedWorld>; onProgress?: OnProgress }
    | undefined;

  /** Begins on the world that `generate` is about to be asked for. */
  anticipate(order: WorldOrder): void {
    const job: typeof this.anticipated = {
      order,
      result: this.run(WORLD_JOB, order, (done) => job?.onProgress?.(done)),
    };
    this.anticipated = job;
  }

  generate(order: WorldOrder, onProgress: OnProgress): Promise<RoutedWorld> {
    const job = this.anticipated;
    this.anticipated = undefined;
    if (!job || !isSame(job.order, order)) return this.run(WORLD_JOB, order, onProgress);
    job.onProgress = onProgress;
    return job.result;
  }

  run<Order, Result>(
    { name }: JobType<Order, Result>,
    order: Order,
    onProgress?: OnProgress,
  ): Promise<Result> {
    const worker = (this.worker ??= startWorker());
    const id = ++this.jobs;
    worker.postMessage({ id, name, order } satisfies Job);

    return new Promise((resolve, reject) => {
      const listen = ({ data }: MessageEvent<JobReport<Result>>): void => {
        if (data.id !== id) return;
        if ('progress' in data) {
          onProgress?.(data.progress);
        } else {
          worker.removeEventListener('message', listen);
          if ('result' in data) resolve(data.result);
          else reject(new Error(data.failure));
        }
      };
      worker.addEventListener('message', listen);
    });
  }
}

function isSame(one: WorldOrder, other: WorldOrder): boolean {
  return (
    one.seed === other.seed && one.mode === other.mode && one.stage === other.stage && one.door === other.door
  );
}

function startWorker(): Worker {
  // As a file of its own, the script would not load from file:// or in a sandboxed frame.
  const source = `(${String(randioRules)})()`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  // What it throws reaches the page by itself, but a refusal to start it would leave Loading waiting.
  worker.onerror = (event: Event) => {
    if (!(event instanceof ErrorEvent)) throw new Error('This page is not allowed to start a Worker');
  };
  return worker;
}
