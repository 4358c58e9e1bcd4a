import type { HeroType } from '../engine/definitions';
import { shareOfDeed } from '../platform/storage/progress';
import type { Save } from '../platform/storage/save';

/** What unlocks a hero, and how near the best run has come. */
export function deedOf(save: Save, hero: HeroType): string {
  const percent = Math.floor(100 * shareOfDeed(save, hero));
  return `${hero.deed?.text ?? ''}${percent > 0 ? ` (best so far: ${percent}%)` : ''}.`;
}
