import type { EnemyPlan, Furnishings, ItemPlan } from '../../engine/world';
import type { Landscape } from './landscape';
import type { Namer } from './names';
import type { Sites } from './placement';
import type { Stage } from './stages';

/** A world while it is being filled. */
export interface Draft {
  /** This world's own. */
  seed: string;
  stage: Stage;
  landscape: Landscape;
  sites: Sites;
  namer: Namer;
  enemies: EnemyPlan[];
  items: ItemPlan[];
  furnishings: Furnishings;
}
