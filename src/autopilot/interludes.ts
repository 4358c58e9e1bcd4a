import type { BoonKind } from '../core/boons';
import type { Action } from '../core/input';
import { minBy } from '../core/lists';
import { seconds } from '../core/units';
import { solveVault } from '../puzzle/vault';
import type { Game } from '../simulation/game';
import type { Interlude } from '../simulation/interludes/interlude';
import { SLIDES } from '../simulation/interludes/vault';

/** Ticks between its presses, so that whoever watches can follow. */
const PACE = seconds(0.5);

/** The boons that help without being asked to, the best first. */
const FAVOURITES: readonly BoonKind[] = [
  'might',
  'vigour',
  'bubble',
  'harvest',
  'sunblade',
  'thorns',
  'powderKeg',
  'whirlwind',
  'riposte',
];

/** It watches cut-scenes to their end, and takes the first answer in any talk. */
export function interludeKeys({ world }: Game, interlude: Interlude): Action[] {
  if (interlude.ticks === 0 || interlude.ticks % PACE !== 0) return [];
  switch (interlude.kind) {
    case 'cutscene':
      return [];
    case 'boons': {
      const rank = (boon: BoonKind): number =>
        FAVOURITES.includes(boon) ? FAVOURITES.indexOf(boon) : Infinity;
      return [interlude.offer[interlude.selected] === minBy(interlude.offer, rank) ? 'confirm' : 'right'];
    }
    case 'vault': {
      const way = world.vault && solveVault(world.vault.lock, interlude.attempt);
      return way ? way.slice(0, 1).map((direction) => SLIDES[direction]) : ['attack'];
    }
    case 'dialogue':
      return ['confirm'];
  }
}
