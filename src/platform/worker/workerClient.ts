import source from 'worker-script';
import type { Board } from '../../games/2048/rules/board';
import type { SolverName } from '../../games/2048/solvers/search';
import type { Job, JobKind, OnProgress, Order, Report, Result, WorldOrder } from './jobs';

/** The page's side of the Worker, which makes the worlds and also thinks for 2048's solvers. */
export class WorkerClient {
  private worker: Worker | undefined;
  private jobs = 0;
  private anticipated:
    { order: WorldOrder; result: Promise<Result<'world'>>; onProgress?: OnProgress } | undefined;

  /** Begins on the world that `generate` is about to be asked for. */
  anticipate(order: WorldOrder): void {
    const job: typeof this.anticipated = {
      order,
      result: this.run('world', order, (done) => job?.onProgress?.(done)),
    };
    this.anticipated = job;
  }

  generate(order: WorldOrder, onProgress: OnProgress): Promise<Result<'world'>> {
    const job = this.anticipated;
    this.anticipated = undefined;
    if (!job || !isSame(job.order, order)) return this.run('world', order, onProgress);
    job.onProgress = onProgress;
    return job.result;
  }

  /** The leaps of a saved world. */
  findLeaps(rows: string[]): Promise<Result<'leaps'>> {
    return this.run('leaps', { rows });
  }

  /** A solver's move for a 2048 board. */
  advise(board: Board, solver: SolverName): Promise<Result<'advice'>> {
    return this.run('advice', { board, solver });
  }

  private run<Kind extends JobKind>(
    kind: Kind,
    order: Order<Kind>,
    onProgress?: OnProgress,
  ): Promise<Result<Kind>> {
    const worker = (this.worker ??= startWorker());
    const id = ++this.jobs;
    worker.postMessage({ id, kind, order } satisfies Job<Kind>);

    return new Promise((resolve, reject) => {
      const listen = ({ data }: MessageEvent<Report<Kind>>): void => {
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
  return one.seed === other.seed && one.mode === other.mode && one.stage === other.stage;
}

function startWorker(): Worker {
  // As a file of its own, the script would not load from file:// or in a sandboxed frame.
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  // What it throws reaches the page by itself, but a refusal to start it would leave Loading waiting.
  worker.onerror = (event: Event) => {
    if (!(event instanceof ErrorEvent)) throw new Error('This page is not allowed to start a Worker');
  };
  return worker;
}
