import type { Landscape } from './landscape';
import type { Namer } from './names';
import type { Sites } from './sites';
import type { EnemyPlan, ItemPlan } from './world';

/** A world while it is being filled. */
export interface Draft {
  seed: string;
  landscape: Landscape;
  sites: Sites;
  namer: Namer;
  enemies: EnemyPlan[];
  items: ItemPlan[];
}
