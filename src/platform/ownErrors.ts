/** What the browser tells of an error. A rejected promise has only the `error`. */
export interface Thrown {
  error: unknown;
  filename?: string;
  message?: string;
}

/** Where the game runs. `origin` is "null" on a disk and in a sandboxed frame. */
export interface Home {
  href: string;
  origin: string;
}

/**
 * Browsers and extensions run scripts of their own in a page, under its address or none. An error is the game's if it
 * came through a script file beside the page, or from the Worker.
 */
export function isOwnError({ error, filename = '', message }: Thrown, { href, origin }: Home): boolean {
  // A page with no origin is told no more than this of its own errors either.
  if (message === 'Script error.') return origin === 'null';
  if (filename.startsWith(`blob:${origin}/`)) return true;
  const trace = `${filename}\n${error instanceof Error ? (error.stack ?? '') : ''}`;
  const [, ...afterFolder] = trace.split(new URL('.', href).href);
  return afterFolder.some((rest) => /^\w+\.js\b/.test(rest));
}
