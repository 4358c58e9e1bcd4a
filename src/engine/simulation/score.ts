import { TICKS_PER_SECOND } from '../core/units';
import type { GameState } from '../state';

/** For each link of the best chain, each finale, and each second by which a world was under par. */
const POINTS = { link: 10, finale: 250, second: 2 };

export function scorePartsOf({
  tally,
  run,
}: GameState): Record<'embers' | 'chain' | 'finales' | 'time', number> {
  return {
    embers: tally.embersEarned,
    chain: POINTS.link * tally.bestChain,
    finales: POINTS.finale * run.finales,
    time: POINTS.second * Math.floor(run.spareTicks / TICKS_PER_SECOND),
  };
}

export function scoreOf(state: GameState): number {
  return Object.values(scorePartsOf(state)).reduce((sum, points) => sum + points);
}
