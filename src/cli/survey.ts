import { availableParallelism } from 'node:os';
import { range } from '../core/lists';
import type { WorldMode } from '../core/modes';
import { readSeed } from '../launch/seeds';
import { printJson, report } from './output';
import { Surveyor, type Finding } from './surveyor';

export interface Survey {
  prefix: string;
  count: number;
  mode: WorldMode;
}

/** Seeds between reports of progress. */
const REPORT_EVERY = 25;

export async function survey({ prefix, count, mode }: Survey, bundle: string): Promise<void> {
  const seedOf = (number: number): string => readSeed(`${prefix}${number}`);
  // The last seed is the longest, so a prefix that is too long is refused before any work.
  const last = seedOf(count);
  const threads = Math.min(count, availableParallelism());
  report(`Playing "${seedOf(1)}" to "${last}" in ${mode} mode, ${threads} at a time…`);

  const ledger = new Ledger(count);
  let next = 1;
  await Promise.all(
    range(threads).map(async () => {
      const surveyor = new Surveyor(bundle);
      for (let number = next++; number <= count; number = next++)
        ledger.enter(number, await surveyor.play({ seed: seedOf(number), mode }));
      await surveyor.dismiss();
    }),
  );
}

/** Prints findings in the order of their seeds, whichever thread finishes first. */
class Ledger {
  private readonly waiting = new Map<number, Finding>();
  private printed = 0;
  private wins = 0;

  constructor(private readonly count: number) {}

  enter(number: number, finding: Finding): void {
    const { waiting } = this;
    waiting.set(number, finding);
    for (let due = waiting.get(this.printed + 1); due; due = waiting.get(this.printed + 1)) {
      waiting.delete(++this.printed);
      this.print(due);
    }
  }

  private print(finding: Finding): void {
    const { printed, count } = this;
    if (finding.won) this.wins++;
    else process.exitCode = 1;
    printJson(finding);
    if (printed % REPORT_EVERY === 0 || printed === count)
      report(`Played ${printed} of ${count}, won ${this.wins}.`);
  }
}
