import type { Place } from '../core/geometry';
import { at, minBy } from '../core/lists';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { GameState } from '../state';

export type Medal = 'gold' | 'silver' | 'bronze';

/** The most that each medal allows, as a multiple of par. */
const MEDALS: readonly (readonly [Medal, number])[] = [
  ['gold', 1],
  ['silver', 1.5],
  ['bronze', 2.5],
];

/** The routes are flawless, and a person has to find them first. */
const WAYFINDING = 1.5;
const TICKS_PER_STOP = seconds(4);

/** The ticks of a good run to the end of this world: always to the nearest open part by the routes, then to the exit. */
export function parTicks({ content, state, world, navMap }: Game): number {
  if (world.boss) return state.run.parTicks + content.bosses.get(world.boss.kind).parTicks;
  const errands = new Set(world.quests.flatMap((plan) => content.quests.get(plan.kind).stops(world, plan)));

  let here = navMap.tile(0).start;
  let ticks = 0;
  const ticksTo = (place: Place): number => {
    const spot = navMap.routes.at(here);
    return (spot && navMap.distancesTo([place]).get(spot)) ?? 0;
  };
  const goTo = (place: Place): void => {
    ticks += ticksTo(place) * WAYFINDING + TICKS_PER_STOP;
    here = place;
  };

  // Each errand is a list of stops, of which only the first can be made next.
  const nearest = (): Place[] | undefined => minBy(errands, (stops) => ticksTo(at(stops, 0)));
  for (let next = nearest(); next; next = nearest()) {
    goTo(at(next.splice(0, 1), 0));
    if (next.length === 0) errands.delete(next);
  }
  if (world.exit) goTo(world.exit);
  if (world.finale) ticks += content.finales.get(world.finale.kind).parTicks;
  return state.run.parTicks + seconds(Math.ceil(ticks / seconds(5)) * 5);
}

/** The time on the clock, which medals and records go by. It stops at a vault. */
export function clockTicks({ tick, run }: GameState): number {
  return tick - run.stoppedTicks;
}

export function medalFor(ticks: number, par: number): Medal | null {
  return MEDALS.find(([, multiple]) => ticks <= par * multiple)?.[0] ?? null;
}
