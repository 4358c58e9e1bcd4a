// The Worker's side: it does the jobs that would stall the page.
import { generateWorld } from '../generation/world/generate';
import type { Job, Report } from './jobs';

self.onmessage = ({ data: { id, seed, mode } }: MessageEvent<Job>) => {
  const report = (message: Report): void => self.postMessage(message);
  report({ id, result: generateWorld(seed, mode, { onProgress: (progress) => report({ id, progress }) }) });
};
