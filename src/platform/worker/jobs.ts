import type { WorldMode } from '../../engine/rules';
import type { RoutedWorld } from '../../engine/world';
import type { Board } from '../../games/2048/rules/board';
import type { Advice, SolverName } from '../../games/2048/solvers/search';

export interface WorldOrder {
  seed: string;
  mode: WorldMode;
  stage: number;
}

/** What each kind of job is given, and what it gives back. */
interface Jobs {
  world: { order: WorldOrder; result: RoutedWorld };
  leaps: { order: { rows: string[] }; result: RoutedWorld['leaps'] };
  advice: { order: { board: Board; solver: SolverName }; result: Advice };
}

export type JobKind = keyof Jobs;
export type Order<Kind extends JobKind> = Jobs[Kind]['order'];
export type Result<Kind extends JobKind> = Jobs[Kind]['result'];

/** Told the share of a job that is done. */
export type OnProgress = (done: number) => void;

export interface Job<Kind extends JobKind> {
  id: number;
  kind: Kind;
  order: Order<Kind>;
}

export type Report<Kind extends JobKind> = { id: number } & (
  { progress: number } | { failure: string } | { result: Result<Kind> }
);
