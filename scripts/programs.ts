import { existsSync } from 'node:fs';
import which from 'which';

/** The program that an environment variable names, else one of these on the PATH, else one in these places. */
export function findProgram(variable: string, names: string[], places: string[]) {
  const named = process.env[variable];
  if (named && !existsSync(named)) throw new Error(`${variable} names ${named}, which does not exist.`);
  const onPath = names.map((name) => which.sync(name, { nothrow: true }));
  return [named, ...onPath, ...places].find((path) => path && existsSync(path));
}
