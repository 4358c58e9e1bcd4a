import type { WorldMode } from '../core/modes';
import type { RoutedWorld } from '../generation/world/world';

export interface Job {
  id: number;
  seed: string;
  mode: WorldMode;
}

export type Report = { id: number } & ({ progress: number } | { result: RoutedWorld });
