import type { Place } from '../core/geometry';
import { at, minBy } from '../core/lists';
import { seconds, TICKS_PER_SECOND } from '../core/units';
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

/** To read and choose: for each set of things on offer in a camp, and for an errand. */
const TICKS_PER_CHOICE = seconds(6);
const TICKS_PER_ERRAND = seconds(5);

/** The ticks of a good run to the end of this world. */
export function parTicks({ state }: Game): number {
  return state.run.parTicks + state.par;
}

/** Always to the nearest open part by the routes, then to the exit, with time for every room and errand on the way. */
export function parOfWorld({ content, world, navMap }: Pick<Game, 'content' | 'world' | 'navMap'>): number {
  if (world.boss) return content.bosses.get(world.boss.kind).parTicks;
  const parts = new Set(world.quests.flatMap((plan) => content.quests.get(plan.kind).stops(world, plan)));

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

  // Each part is a list of stops, of which only the first can be made next.
  const nearest = (): Place[] | undefined => minBy(parts, (stops) => ticksTo(at(stops, 0)));
  for (let next = nearest(); next; next = nearest()) {
    goTo(at(next.splice(0, 1), 0));
    if (next.length === 0) parts.delete(next);
  }
  if (world.exit) goTo(world.exit);
  if (world.finale) ticks += content.finales.get(world.finale.kind).parTicks;
  ticks += new Set(world.offers.map(({ group }) => group)).size * TICKS_PER_CHOICE;
  ticks += world.errands.length * TICKS_PER_ERRAND;
  for (const { kind } of world.rooms) ticks += content.rooms.get(kind).parTicks;
  return seconds(Math.ceil(ticks / seconds(5)) * 5);
}

/** The time on the clock, which medals and records go by. It stops at a vault. */
export function clockTicks({ tick, run }: GameState): number {
  return tick - run.stoppedTicks;
}

/** It goes by whole seconds, as the clock reads. */
export function medalFor(ticks: number, par: number): Medal | null {
  const reading = (time: number): number => Math.floor(time / TICKS_PER_SECOND);
  return MEDALS.find(([, multiple]) => reading(ticks) <= reading(par * multiple))?.[0] ?? null;
}
