// The upload as itch.io hosts it: under a sub-path, by case-sensitive names, in a cross-site frame of a tall page.
import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { listen, ZIP } from '../../scripts/serve';
import { filesToUpload } from '../../scripts/upload';
import { PATIENCE, Player } from './player';

const SUB_PATH = '/html/1234/Randio/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.txt': 'text/plain' };

/** px of the host page that lie above the frame, and are scrolled out of sight. */
export const ABOVE_FRAME = 200;

/** The zip's files by name. For quick work, RANDIO_DIST names a build that stands in for it. */
export function uploadedFiles() {
  return process.env.RANDIO_DIST ? filesToUpload() : unzipSync(readFileSync(ZIP));
}

/** Its `url` is that of the game's own page. */
export async function hostUpload() {
  const files = new Map(Object.entries(uploadedFiles()).map(([name, bytes]) => [SUB_PATH + name, bytes]));
  const site = await listen((request, response) => {
    const { pathname, searchParams } = new URL(request.url, site.url);
    const body = pathname === '/' ? hostPage(searchParams) : files.get(pathname);
    response.writeHead(body ? 200 : 404, { 'Content-Type': TYPES[extname(pathname)] ?? 'text/html' });
    response.end(body);
  });
  return { ...site, url: new URL(`${SUB_PATH}index.html`, site.url).href };
}

/** The frame fills the window, so a point of the window is the same point of the game. */
function hostPage(query) {
  const sandbox = query.has('sandboxed') ? 'sandbox="allow-scripts"' : '';
  return `<!doctype html>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,">
    <body style="margin: 0; height: 4000px">
    <div style="height: ${ABOVE_FRAME}px"><input aria-label="Comment"></div>
    <iframe src="${query.get('game')}" ${sandbox} allow="autoplay; fullscreen; gamepad" style="border: 0; width: 100%; height: 100vh"></iframe>
    <script>scrollTo(0, ${ABOVE_FRAME})</script>`;
}

/** Its `page` is the host's, and its `frame` the game's. */
export class HostedPlayer extends Player {
  /** The game is on 127.0.0.1, so a host of that name is the same site, and leaves the frame its storage. */
  hostname = 'localhost';
  /** The host page's, if the game is served from another. */
  port = undefined;
  /** A sandboxed frame has no origin, so no browser gives it storage. */
  isSandboxed = false;

  async visit(query) {
    const game = this.linkTo(query);
    const search = new URLSearchParams({ game, ...(this.isSandboxed && { sandboxed: '' }) });
    await this.page.goto(`http://${this.hostname}:${this.port ?? new URL(game).port}/?${search}`);
    this.frame = this.page.frames()[1];
    // The game takes the keys by itself.
    await expect.poll(() => this.frame.evaluate(() => document.hasFocus()), { timeout: PATIENCE }).toBe(true);
  }
}
