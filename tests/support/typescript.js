// Lets Node load the TypeScript of the unit tests. tsx would do, but it gives every closure a name as it is made,
// which slows the simulation.
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { transform } from 'esbuild';

const tsconfigRaw = readFileSync(new URL('../../tsconfig.json', import.meta.url), 'utf8');

// Node loads this file again, in a thread of its own, for the two hooks.
if (isMainThread) {
  process.setSourceMapsEnabled(true);
  register(import.meta.url);
}

export function resolve(name, context, next) {
  const isTypeScript = name.startsWith('.') && existsSync(new URL(`${name}.ts`, context.parentURL));
  return next(isTypeScript ? `${name}.ts` : name, context);
}

export async function load(url, context, next) {
  if (!new URL(url).pathname.endsWith('.ts')) return next(url, context);
  const sourcefile = fileURLToPath(url);
  const options = { loader: 'ts', target: 'es2022', sourcemap: 'inline', sourcefile, tsconfigRaw };
  const { code } = await transform(readFileSync(sourcefile, 'utf8'), options);
  return { format: 'module', source: code, shortCircuit: true };
}
