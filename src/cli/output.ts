// Results go to stdout, and words for people to stderr.
import { fstatSync, writeFileSync } from 'node:fs';
import { printable } from '../platform/refusal';

export function print(text: string): void {
  const { stdout } = process;
  try {
    // Node's stream says nothing when a file has room for only a part of the text.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else stdout.write(text);
  } catch (error) {
    stopWriting(error as Error);
  }
  // The stream's own event would come too late for a command that exits at once.
  if (stdout.errored) stopWriting(stdout.errored);
}

export function printJson(result: object): void {
  print(`${printable(JSON.stringify(result))}\n`);
}

export function report(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** Commander's messages repeat the arguments, and may have a suggestion on a line of its own. */
export function reportError(message: string): void {
  report(message.replace(/\n$/, '').replace(/\n(?=\(Did you mean )/, ' '));
}

export function watchOutput(): void {
  process.stdout.on('error', stopWriting);
  // The results are still wanted when nobody reads the progress.
  process.stderr.on('error', () => undefined);
}

function stopWriting({ code, message }: NodeJS.ErrnoException): never {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  if (code === 'EPIPE') process.exit();
  report(`error: The output could not be written (${message}).`);
  process.exit(1);
}
