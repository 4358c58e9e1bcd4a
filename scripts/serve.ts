import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

/** The built game, or the build that RANDIO_DIST names. */
export const DIST = process.env.RANDIO_DIST ?? 'dist';

/** The built `randio` command, or the one that RANDIO_COMMAND names. */
export const COMMAND = process.env.RANDIO_COMMAND ?? 'build/randio.cjs';

/** The upload for itch.io, or the one that RANDIO_ZIP names. */
export const ZIP = process.env.RANDIO_ZIP ?? 'release/randio-itch.zip';

/** Serves a folder on a free loopback port. */
export function serve(folder = DIST) {
  return listen(sirv(folder, { dev: true }));
}

/** Answers requests on a free loopback port. */
export async function listen(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
