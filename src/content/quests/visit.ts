import { boxOf, centreOfCell, isSamePlace, overlaps, type Place } from '../../engine/core/geometry';
import type { Game } from '../../engine/definitions';
import { goalAt } from '../../engine/simulation/goal';
import type { GameState } from '../../engine/state';
import { tileOfStop } from '../../generation/world/questPlanning';
import { defineQuest } from '../../generation/world/recipes';
import { playEffect } from '../powers';

/** Each orange square vanishes when it is entered. */
export const visit = defineQuest({
  kind: 'visit',
  subjects: ['zones'],
  wording: () => ({ before: 'Visit ', after: '' }),
  parts: ({ state, navMap }, { zones }) =>
    zones.map((zone) => ({
      label: `tile ${navMap.tileAt(zone).index}`,
      goal: isVisited(state, zone) ? null : goalAt('reach', zone),
    })),
  stops: (_, { zones }) => zones.map((zone) => [zone]),
  update: (game, { zones }) => enterZones(game, zones, 'visit'),
  plan: (draft, stops, random) => ({
    zones: stops.map((stop) => draft.sites.take(random, tileOfStop(draft, stop), { stretch: [0.2, 1] })),
  }),
});

/** Notes each zone that the player is in for the first time, with an effect. */
export function enterZones(game: Game, zones: readonly Place[], effect: string): void {
  const { state } = game;
  for (const zone of zones) {
    if (state.player.dead || isVisited(state, zone) || !overlaps(state.player.body, boxOf(zone))) continue;
    state.visited.push(zone);
    playEffect(game, effect, centreOfCell(zone));
  }
}

export function isVisited({ visited }: GameState, zone: Place): boolean {
  return visited.some((place) => isSamePlace(place, zone));
}
