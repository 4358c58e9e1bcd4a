// Both ends of a thread that plays seeds.
import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { playToEnd } from '../autopilot/playthrough';
import { type PilotName, SKILLS } from '../autopilot/skill';
import { CONTENT } from '../content/content';
import type { WorldMode } from '../engine/rules';
import type { SolverName } from '../games/2048/solvers/advice';
import { playOut, type Result, SOLVERS } from '../games/2048/solvers/solvers';
import { startGame } from '../generation/world/nextWorld';
import { RunLog, type RunReport } from './census';

export interface Job {
  seed: string;
  mode: WorldMode;
  pilot: PilotName;
  hero?: string;
}

/** Only an Adventure's has the fields of a report. */
export interface Finding extends Partial<RunReport> {
  seed: string;
  won: boolean;
  ticks: number;
  deaths: number;
  /** What was thrown, if the game could not be made or played. */
  error?: string;
}

export class SurveyThread {
  private readonly worker: Worker;

  /** `bundle` is a script that calls `workForSurvey` when it is not on the main thread. */
  constructor(bundle: string) {
    this.worker = new Worker(bundle);
  }

  async play<Found>(job: Job | PuzzleJob): Promise<Found> {
    this.worker.postMessage(job);
    const [finding] = (await once(this.worker, 'message')) as [Found];
    return finding;
  }

  async dismiss(): Promise<void> {
    await this.worker.terminate();
  }
}

export function workForSurvey(): void {
  parentPort?.on('message', (job: Job | PuzzleJob) =>
    parentPort?.postMessage('solver' in job ? playPuzzle(job) : examine(job)),
  );
}

/** A seed that crashes is a lost seed, and the survey goes on. */
function examine({ seed, mode, pilot, hero }: Job): Finding {
  try {
    const game = startGame(CONTENT, seed, mode, { hero });
    const log = game.rules.isAdventure ? new RunLog(game) : undefined;
    const { won, ticks, deaths } = playToEnd(game, undefined, SKILLS[pilot], () => log?.watch());
    return { seed, won, ticks, deaths, ...log?.report() };
  } catch (error) {
    return { seed, won: false, ticks: 0, deaths: 0, error: String(error) };
  }
}

export interface PuzzleJob {
  seed: string;
  solver: SolverName;
}

export interface PuzzleFinding extends Result {
  seed: string;
  ms: number;
}

/** Plays a 4×4 game of 2048 until no move is left. */
function playPuzzle({ seed, solver }: PuzzleJob): PuzzleFinding {
  const start = performance.now();
  const result = playOut(seed, SOLVERS[solver]);
  return { seed, ...result, ms: Math.round(performance.now() - start) };
}
