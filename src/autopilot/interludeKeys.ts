import type { Action } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Interlude } from '../engine/state';

/** Ticks between its presses, so that whoever watches can follow. */
const PACE = seconds(0.5);

/** It watches cut-scenes to their end, and takes the first answer in any talk. */
export function interludeKeys({ content, world }: Game, interlude: Interlude): Action[] {
  if (interlude.ticks === 0 || interlude.ticks % PACE !== 0) return [];
  switch (interlude.kind) {
    case 'cutscene':
      return [];
    case 'boons': {
      const rank = (boon: string): number => -(content.boons.get(boon).liking ?? 0);
      return [interlude.offer[interlude.selected] === minBy(interlude.offer, rank) ? 'confirm' : 'right'];
    }
    case 'vault':
      return content.vault.lock.solve(world.vault?.lock, interlude.attempt) ?? ['attack'];
    case 'dialogue':
      return ['confirm'];
  }
}
