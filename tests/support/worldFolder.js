import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The global setup of both test runners. Each run has a folder of its own, so no world outlives the code that made it. */
export default function () {
  // Under `npm test`, it is there already.
  if (process.env.RANDIO_WORLDS) return () => undefined;
  const folder = (process.env.RANDIO_WORLDS = mkdtempSync(join(tmpdir(), 'randio-worlds-')));
  return () => rmSync(folder, { recursive: true });
}
