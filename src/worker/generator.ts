import source from 'worker-script';
import type { RoutedWorld } from '../generation/world/world';
import type { Job, Report } from './jobs';

/** The page's side of the Worker. An error in there reaches the page's own error handler. */
export class WorldGenerator {
  private worker: Worker | undefined;
  private jobs = 0;

  generate(order: Omit<Job, 'id'>, onProgress: (done: number) => void): Promise<RoutedWorld> {
    // As a file of its own, the script would not load from file:// or in a sandboxed frame.
    const worker = (this.worker ??= new Worker(
      URL.createObjectURL(new Blob([source], { type: 'text/javascript' })),
    ));
    const id = ++this.jobs;
    worker.postMessage({ id, ...order } satisfies Job);

    return new Promise((resolve) => {
      const listen = ({ data }: MessageEvent<Report>): void => {
        if (data.id !== id) return;
        if ('progress' in data) {
          onProgress(data.progress);
        } else {
          worker.removeEventListener('message', listen);
          resolve(data.result);
        }
      };
      worker.addEventListener('message', listen);
    });
  }
}
