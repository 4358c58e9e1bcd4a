// Weighs rehearsed plans against each other. Everything is priced in ticks.
import { footOf, sideOf } from '../../engine/core/geometry';
import { seconds, TICKS_PER_SECOND } from '../../engine/core/units';
import { nextLink, type Distances } from '../../engine/routes/routes';
import { ACCELERATION, RUN_SPEED } from '../../physics/tuning';
import type { Game } from '../../engine/simulation/newGame';
import { ticksToFall } from './ground';
import type { Landing, Plan, Rehearsal } from '../lookahead';
import type { Tactic } from './tactics';

const PRICES = { bite: seconds(4), bump: seconds(0.3), failingFloor: seconds(3), deadEnd: seconds(3600) };

/** Ticks that a cracked floor must still hold after a landing, to be left in good order. */
const FOOTHOLD_TICKS = 20;

/** Ticks by which a plan may be slower than the best so far, in the hope that it gets further. */
const PATIENCE = 40;

/** The cheapest plan that lands less than `within` ticks from the goal. */
export function choose(
  game: Game,
  rehearsal: Rehearsal,
  tactics: readonly Tactic[],
  toGoal: Distances,
  within = Infinity,
): Plan | null {
  let best: Plan | null = null;
  let lowest = Infinity;
  for (const tactic of tactics) {
    const plan = rehearsal.run(tactic, best && within < Infinity ? best.steps.length + PATIENCE : Infinity);
    const { landing, steps, bitten, bumps } = plan;
    if (!landing) continue;
    const left = toGoal.get(landing.spot) ?? PRICES.deadEnd;
    if (left >= within) continue;

    const floorFails = ticksToFall(game, landing.spot) < steps.length + FOOTHOLD_TICKS;
    const risks =
      (bitten ? PRICES.bite : 0) + (bumps ? PRICES.bump : 0) + (floorFails ? PRICES.failingFloor : 0);
    const price = steps.length + left + risks - headStart(landing, toGoal);
    if (price < lowest) [best, lowest] = [plan, price];
  }
  return best;
}

/** The routes count from rest in the middle of a spot. A landing may be further on, and at a run. */
function headStart({ spot, x, speed }: Landing, toGoal: Distances): number {
  const link = nextLink(spot, toGoal);
  if (!link) return 0;
  const lead = (x - footOf(spot).x) / RUN_SPEED + speed / (2 * ACCELERATION);
  return lead * sideOf(link.to.column - spot.column) * TICKS_PER_SECOND;
}
