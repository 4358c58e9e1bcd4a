import source from 'worker-script';
import type { Board } from '../puzzle/board';
import type { SolverName } from '../puzzle/solvers/advice';
import type { Job, JobKind, OnProgress, Order, Report, Result, WorldOrder } from './jobs';

/** The page's side of the Worker, which makes the worlds and also thinks for 2048's solvers. */
export class WorldGenerator {
  private worker: Worker | undefined;
  private jobs = 0;

  generate(order: WorldOrder, onProgress: OnProgress): Promise<Result<'world'>> {
    return this.run('world', order, onProgress);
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

function startWorker(): Worker {
  // As a file of its own, the script would not load from file:// or in a sandboxed frame.
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
  // What it throws reaches the page by itself, but a refusal to start it would leave Loading waiting.
  worker.onerror = (event: Event) => {
    if (!(event instanceof ErrorEvent)) throw new Error('This page is not allowed to start a Worker');
  };
  return worker;
}
