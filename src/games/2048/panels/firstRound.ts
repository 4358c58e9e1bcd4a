import { seedKey } from '../../../engine/core/text';
import type { Launch } from '../../../platform/links/launch';
import { roundFor, type PuzzleSave } from '../puzzleSave';
import { feasible, startRound, type Round } from '../rules/round';

export interface PuzzleLaunch extends Launch {
  /** Whether it was asked for from within 2048, by a player who knows of the saved rounds. */
  isDeliberate?: boolean;
}

export interface Opening {
  round: Round;
  /** How to tell of another round that is saved. A link must start at once, so it gets only a notice. */
  reminder: 'menu' | 'notice' | null;
}

/** The round that a launch leads to. `address` is the query of the page's own. */
export function openingOf(launch: PuzzleLaunch, save: PuzzleSave, address: URLSearchParams): Opening {
  const fresh = startRound(launch.seed, feasible(save.options));
  if (launch.watch) return { round: fresh, reminder: null };

  const [own, latest] = [roundFor(save, launch.seed), save.rounds[0]];
  if (own || !latest || launch.isDeliberate) return { round: own ?? fresh, reminder: null };
  const linked = address.get('seed');
  if (leadsHere(address) && linked === null) return { round: latest, reminder: null };
  const isLinked = leadsHere(address) && seedKey(linked ?? '') === seedKey(launch.seed);
  return { round: fresh, reminder: isLinked ? 'notice' : 'menu' };
}

/** If a link led here, makes it name the seed being played, so that a reload comes back to the same board. */
export function keepInAddress(seed: string): void {
  const url = new URL(location.href);
  if (!leadsHere(url.searchParams)) return;
  url.searchParams.set('seed', seed);
  try {
    history.replaceState(null, '', url);
  } catch {
    // A sandboxed frame may not change its address. The round is still saved, and in the menu.
  }
}

function leadsHere(address: URLSearchParams): boolean {
  return address.get('mode')?.trim() === '2048';
}
