import { availableParallelism } from 'node:os';
import type { PilotName } from '../autopilot/skill';
import { range } from '../engine/core/lists';
import { rulesOf, type WorldMode } from '../engine/rules';
import type { SolverName } from '../games/2048/solvers/advice';
import { readSeed, seedInText } from '../platform/seeds';
import { printJson, report } from './output';
import { type Finding, type Job, type PuzzleFinding, type PuzzleJob, SurveyThread } from './surveyThread';

interface Seeds {
  prefix: string;
  count: number;
}

export interface Survey extends Seeds {
  mode: WorldMode;
  pilot: PilotName;
  hero?: string;
}

export interface PuzzleSurvey extends Seeds {
  solver: SolverName;
}

/** Seeds between reports of progress. */
const REPORT_EVERY = 25;

export function survey({ mode, pilot, hero, ...seeds }: Survey, bundle: string): Promise<void> {
  let wins = 0;
  // Endless cannot be won, so only a game that breaks is a failure there.
  const { isEndless } = rulesOf(mode);
  const ledger = new Ledger<Finding>(({ won, error }, played) => {
    if (won) wins++;
    else if (!isEndless || error) process.exitCode = 1;
    if (played % REPORT_EVERY === 0 || played === seeds.count)
      report(`Played ${played} of ${seeds.count}${isEndless ? '' : `, won ${wins}`}.`);
  });
  return playEach(seeds, `in ${mode} mode`, (seed) => ({ seed, mode, pilot, hero }), ledger, bundle);
}

export function surveyPuzzles({ solver, ...seeds }: PuzzleSurvey, bundle: string): Promise<void> {
  const ledger = new Ledger<PuzzleFinding>(({ maxTile }, played) =>
    report(`Played ${played} of ${seeds.count}, and reached ${maxTile}.`),
  );
  return playEach(seeds, `with the ${solver} solver`, (seed) => ({ seed, solver }), ledger, bundle);
}

async function playEach<Found extends object>(
  { prefix, count }: Seeds,
  manner: string,
  jobOf: (seed: string) => Job | PuzzleJob,
  ledger: Ledger<Found>,
  bundle: string,
): Promise<void> {
  const seedOf = (number: number): string => readSeed(`${prefix}${number}`);
  // The last seed is the longest, so a prefix that is too long is refused before any work.
  const last = seedOf(count);
  const threads = Math.min(count, availableParallelism());
  report(`Playing ${seedInText(seedOf(1))} to ${seedInText(last)} ${manner}, ${threads} at a time…`);

  let next = 1;
  await Promise.all(
    range(threads).map(async () => {
      const surveyor = new SurveyThread(bundle);
      for (let number = next++; number <= count; number = next++)
        ledger.enter(number, await surveyor.play<Found>(jobOf(seedOf(number))));
      await surveyor.dismiss();
    }),
  );
}

/** Prints findings in the order of their seeds, whichever thread finishes first. */
class Ledger<Found extends object> {
  private readonly waiting = new Map<number, Found>();
  private printed = 0;

  constructor(private readonly onPrinted: (finding: Found, played: number) => void) {}

  enter(number: number, finding: Found): void {
    const { waiting } = this;
    waiting.set(number, finding);
    for (let due = waiting.get(this.printed + 1); due; due = waiting.get(this.printed + 1)) {
      waiting.delete(++this.printed);
      printJson(due);
      this.onPrinted(due, this.printed);
    }
  }
}
