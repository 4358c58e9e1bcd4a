import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { COMMAND } from '../../scripts/serve';
import { V8_FLAGS } from '../../tests/support/v8Flags.js';

/** What `randio solve` prints for a link: `{ won, hash, steps }`. */
export async function solve({ seed, mode }) {
  const args = [...V8_FLAGS, COMMAND, 'solve', '--seed', seed, '--mode', mode];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  return JSON.parse(stdout);
}
