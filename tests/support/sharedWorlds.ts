// Making worlds is much of the tests' work, so the processes of one run hand them to each other in a folder.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { CONTENT } from '../../src/content/content';
import type { WorldMode } from '../../src/engine/rules';
import type { RoutedWorld } from '../../src/engine/world';
import { generateWorld } from '../../src/generation/world/generate';

/** The catalogue makes the worlds of the first twenty of these, so a sample of them costs nothing more. */
export const sampleSeed = (index: number) => `catalogue${index + 1}`;

/** What `generateWorld` gives, as a copy of one's own. Outside a run of the tests it is always made anew. */
export function sharedWorld(seed: string, mode: WorldMode, stage = 0): RoutedWorld {
  const folder = process.env.RANDIO_WORLDS;
  if (!folder) return generateWorld(CONTENT, seed, mode, { stage });
  const file = join(folder, createHash('sha1').update(`${mode} ${stage} ${seed}`).digest('hex'));
  if (existsSync(file)) return deserialize(readFileSync(file));

  const routed = generateWorld(CONTENT, seed, mode, { stage });
  // No other process may find it half written.
  writeFileSync(`${file}.${process.pid}`, serialize(routed));
  renameSync(`${file}.${process.pid}`, file);
  return routed;
}
