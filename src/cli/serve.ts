import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { Refusal } from '../platform/refusal';
import { print, report } from './output';

const LOOPBACK = '127.0.0.1';

const PORT_TROUBLES: Readonly<Partial<Record<string, string>>> = {
  EADDRINUSE: 'is already in use',
  EACCES: 'is not open to this user',
};

/** Serves a folder to this computer alone, and prints its address. */
export async function serve(folder: string, port: number): Promise<void> {
  if (!existsSync(join(folder, 'index.html')))
    throw new Refusal(`There is no built game in ${folder}. Run "npm run build" first.`);

  // `dev` looks files up on each request, so the game can be rebuilt under a running server.
  const server = createServer(sirv(folder, { dev: true, etag: true }));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const trouble = PORT_TROUBLES[code] ?? `cannot be used (${message})`;
    throw new Refusal(`Port ${port} ${trouble}. Choose another with --port.`);
  }
  print(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
  report('Open that address to play. Ctrl+C stops the server.');
}
