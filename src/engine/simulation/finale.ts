// The end of a world. Its gate opens when the world's goal is met, and its exit when it is won.
import { centreOf, contains, placeAt } from '../core/geometry';
import type { Game } from '../definitions';
import type { Enemy } from '../state';
import { guardOf, isDone, isFinaleOpen, questsOf } from './quests';
import { openGate } from './triggers';

export function updateFinale(game: Game): void {
  const { state, world, content } = game;
  const { finale } = world;
  if (!finale) return;
  if (!isFinaleOpen(game)) {
    if (questsOf(game).every(isDone)) openGate(game, finale.gate);
    return;
  }
  if (!state.finale.hasBegun && isInFinale(game)) {
    state.finale.hasBegun = true;

    game.events.push({ kind: 'finale', at: centreOf(state.player.body) });
  }
  if (!state.finale.hasBegun) return;
  // A death or a reset leads back to its start.
  if (isInFinale(game) || contains(finale.area, state.player.safeGround))
    state.player.entrance = finale.start;
  content.finales.get(finale.kind).update?.(game, finale);
}

export function isInFinale({ state, world }: Game): boolean {
  return !!world.finale && contains(world.finale.area, placeAt(state.player.body.center));
}

/** The creature that has to be beaten, from when the finale begins. */
export function finaleFoe(game: Game): Enemy | undefined {
  return game.state.finale.hasBegun ? guardOf(game) : undefined;
}
