// Results go to stdout as JSON, and words for people to stderr.

export function printJson(result: object): void {
  process.stdout.write(`${JSON.stringify(result)}\n`);
}

export function report(progress: string): void {
  process.stderr.write(`${progress}\n`);
}

/** A reader that has seen enough, such as `head`, closes the pipe. That is no failure. */
export function stopWhenUnread(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code === 'EPIPE') process.exit();
      throw error;
    });
  }
}
