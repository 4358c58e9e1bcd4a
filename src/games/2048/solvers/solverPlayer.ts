import type { Advice } from './advice';

/** Moves that a running solver may fall behind by. The scene then holds time back, so it never races to catch up. */
const BACKLOG = 2;

/** Makes a solver's moves, one when asked or at a steady pace, and never waits for it to think. */
export class SolverPlayer {
  isRunning = false;
  isThinking = false;
  /** The nodes that its last move took. */
  nodes = 0;
  /** The moves that are due, with the share of the next that time has earned. */
  private owed = 0;

  constructor(
    private readonly ask: () => Promise<Advice>,
    private readonly follow: (advice: Advice) => void,
  ) {}

  get isBehind(): boolean {
    return this.owed >= BACKLOG;
  }

  /** Stops it running, and adds one move to those that were asked for. */
  next(): void {
    if (this.isRunning) this.stop();
    this.owe(1);
  }

  toggle(): void {
    if (this.isRunning) this.stop();
    else this.isRunning = true;
  }

  /** A move that it is still thinking of is not made. */
  stop(): void {
    this.isRunning = false;
    this.owed = 0;
  }

  /** Lets time pass, counted in moves. */
  pass(moves: number): void {
    if (this.isRunning) this.owe(moves);
  }

  private owe(moves: number): void {
    this.owed += moves;
    if (!this.isThinking) void this.pay();
  }

  private isDue(): boolean {
    // Sixty sixtieths can add up to a hair under one.
    return this.owed > 1 - 1e-9;
  }

  private async pay(): Promise<void> {
    this.isThinking = true;
    while (this.isDue()) {
      const advice = await this.ask();
      if (!this.isDue()) break;
      this.owed--;
      this.nodes = advice.nodes;
      this.follow(advice);
    }
    this.isThinking = false;
  }
}
