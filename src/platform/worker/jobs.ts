import type { RoutedWorld, World } from '../../engine/world';
import type { WorldOrder } from '../../generation/world/nextWorld';

/** A sort of work for the Worker. Both sides know it by its name; `types` is only for the type checker. */
export interface JobType<Order, Result> {
  readonly name: string;
  readonly types?: [Order, Result];
}

export const WORLD_JOB: JobType<WorldOrder, RoutedWorld> = { name: 'world' };

/** The leaps of a saved world, from its terrain. */
export const LEAPS_JOB: JobType<Pick<World, 'rows' | 'machines' | 'crossings'>, RoutedWorld['leaps']> = {
  name: 'leaps',
};

/** Told the share of a job that is done. */
export type OnProgress = (done: number) => void;

export interface Job {
  id: number;
  name: string;
  order: unknown;
}

export type JobReport<Result> = { id: number } & (
  | { progress: number }
  | { failure: string }
  | { result: Result }
);
