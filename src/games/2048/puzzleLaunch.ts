import { seedKey } from '../../engine/core/text';
import type { Launch } from '../../platform/links/launch';
import type { PuzzleSave, SavedRound } from './puzzleSave';
import { feasible, hashOf, startRound, type Round } from './rules/round';

export interface PuzzleLaunch extends Launch {
  /** Whether it was asked for from within 2048, by a player who knows of the saved rounds. */
  isDeliberate?: boolean;
  /** The id of the saved round to go on with. */
  roundId?: string;
  /** A board that is being handed to a solver, or taken over from one. */
  handed?: Round;
}

export interface Opening {
  round: Round;
  /** The same, if it is one from the save. */
  stored?: SavedRound;
  /** How to tell of another round that is saved. A link must start at once, so it gets only a notice. */
  reminder: 'menu' | 'notice' | null;
}

/** The round that a launch leads to. */
export function openingOf(
  { seed, watch, link, isDeliberate, roundId, handed }: PuzzleLaunch,
  save: PuzzleSave,
): Opening {
  const fresh = handed ?? startRound(seed, feasible(save.options));
  const { rounds } = save;
  if (watch) return { round: fresh, reminder: null };
  // A board that the solver has not moved is still saved.
  if (handed)
    return { round: handed, stored: rounds.find((it) => hashOf(it) === hashOf(handed)), reminder: null };

  const stored =
    rounds.find(({ id }) => id === (roundId ?? link?.before)) ??
    rounds.find((round) => !isDeliberate && seedKey(round.seed) === seedKey(seed)) ??
    (link?.hasSeed === false ? rounds[0] : undefined);
  if (stored) return { round: stored, stored, reminder: null };
  return { round: fresh, reminder: isDeliberate || rounds.length === 0 ? null : link ? 'notice' : 'menu' };
}
