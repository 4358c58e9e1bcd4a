// The `randio` command. It is bundled into one file, which the survey's threads run as well.
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import { Refusal } from '../platform/refusal';
import { watchOutput } from './output';
import { createProgram } from './program';
import { workForSurvey } from './surveyThread';

async function main(): Promise<void> {
  watchOutput();
  const program = createProgram({ bundle: __filename, game: join(__dirname, '..', 'dist') });
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    program.error(`error: ${error.message}`);
  }
}

if (isMainThread) void main();
else workForSurvey();
