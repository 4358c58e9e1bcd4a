// Making worlds is much of the tests' work, so the processes of one run hand them to each other in a folder.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { CONTENT } from '../../src/content/content';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import type { WorldMode } from '../../src/engine/rules';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';
import type { RoutedWorld } from '../../src/engine/world';
import { generateWorld } from '../../src/generation/world/generate';

/** The catalogue makes the worlds of the first twenty of these, so a sample of them costs nothing more. */
export const sampleSeed = (index: number) => `catalogue${index + 1}`;

/** What `generateWorld` gives. */
export function sharedWorld(seed: string, mode: WorldMode, stage = 0, door = 0): RoutedWorld {
  return shared(`${mode} ${stage} ${door} ${seed}`, () => {
    const routed = generateWorld(CONTENT, seed, mode, { stage, door });
    // A search would find the same ones, as world/soundness.test.ts holds.
    shared(leapsKeyOf(routed.world), () => routed.leaps);
    return routed;
  });
}

/** For `supplyWorld`. */
export const sharedOrder = ({ seed, mode, stage, door }) => sharedWorld(seed, mode, stage, door);

/** The leaps that `findRoutes` finds, as it has to for a game that is continued. */
export function sharedLeaps({ rows, machines, crossings }, content = CONTENT): RoutedWorld['leaps'] {
  const search = () => findRoutes(blocksOf(content, { rows, machines }), crossings).leaps;
  return content === CONTENT ? shared(leapsKeyOf({ rows, machines, crossings }), search) : search();
}

/** A save gives its fields back in the order of its schema, so they are sorted. */
function leapsKeyOf({ rows, machines, crossings }) {
  return `leaps ${inspect([rows, machines, crossings], { sorted: true, depth: null, maxArrayLength: null })}`;
}

/** Gives a copy of one's own. Outside a run of the tests it is always made anew. */
function shared<Made>(key: string, make: () => Made): Made {
  const folder = process.env.RANDIO_WORLDS;
  if (!folder) return make();
  const file = join(folder, createHash('sha1').update(key).digest('hex'));
  if (existsSync(file)) return deserialize(readFileSync(file));

  const made = make();
  // No other process may find it half written.
  writeFileSync(`${file}.${process.pid}`, serialize(made));
  renameSync(`${file}.${process.pid}`, file);
  return made;
}
