import type { BoonKind } from '../engine/core/boons';
import type { Action } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { seconds } from '../engine/core/units';
import type { Interlude } from '../engine/simulation/interlude';
import type { Game } from '../engine/simulation/newGame';
import { SLIDES } from '../engine/simulation/vault';
import { solveLock } from '../games/2048/rules/slidingLock';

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
      const way = world.vault && solveLock(world.vault.lock, interlude.attempt);
      return way ? way.slice(0, 1).map((direction) => SLIDES[direction]) : ['attack'];
    }
    case 'dialogue':
      return ['confirm'];
  }
}
