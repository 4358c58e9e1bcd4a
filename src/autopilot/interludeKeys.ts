import type { Action } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { lockOf } from '../engine/simulation/vault';
import type { Interlude } from '../engine/state';
import { likingForBoon } from './shopping';

/** Ticks between its presses, so that whoever watches can follow. */
const PACE = seconds(0.5);

/** It watches cut-scenes to their end, and takes the first answer in any talk. */
export function interludeKeys(game: Game, interlude: Interlude): Action[] {
  if (interlude.ticks === 0 || interlude.ticks % PACE !== 0) return [];
  switch (interlude.kind) {
    case 'cutscene':
      return [];
    case 'boons': {
      const rank = (boon: string): number => -likingForBoon(game, boon);
      return [interlude.offer[interlude.selected] === minBy(interlude.offer, rank) ? 'confirm' : 'right'];
    }
    case 'vault':
      return game.content.lock.solve(lockOf(game, interlude), interlude.attempt) ?? ['attack'];
    case 'dialogue':
      return ['confirm'];
  }
}
