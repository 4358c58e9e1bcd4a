// The quests that villagers pay for. The pay comes as soon as one is done, so nobody has to walk back for it.
import { centreOf } from '../core/geometry';
import { at } from '../core/lists';
import type { Game } from '../definitions';
import type { Villager } from '../state';
import type { Prize, QuestPlan } from '../world';
import { planOf } from './chatter';
import { award } from './pickups';
import { isDone, type Quest, questOf } from './quests';

export function takeErrand({ state, events }: Game, index: number, pay: Prize): void {
  state.errands.push({ index, pay, isPaid: false });
  events.push({ kind: 'errand', at: centreOf(state.player.body) });
}

/** Those that have been taken on and are still to be done. */
export function openErrands(game: Game): (Quest & { pay: Prize })[] {
  return game.state.errands
    .filter(({ isPaid }) => !isPaid)
    .map(({ index, pay }) => ({ pay, ...questOf(game, at(game.world.errands, index)) }));
}

/** The plans of the world's own quests, and of the errands that have been taken on. */
export function plansInPlay({ world, state }: Game): QuestPlan[] {
  return [...world.quests, ...state.errands.map(({ index }) => at(world.errands, index))];
}

/** The villagers who have an errand to give. */
export function employers(game: Game): Villager[] {
  return game.state.villagers.filter(
    (villager) => !villager.hasDealt && planOf(game, villager).talk.replies?.[0]?.favour?.kind === 'errand',
  );
}

export function updateErrands(game: Game): void {
  for (const errand of game.state.errands) {
    if (errand.isPaid) continue;
    const plan = at(game.world.errands, errand.index);
    game.content.quests.get(plan.kind).update?.(game, plan);
    if (!isDone(questOf(game, plan))) continue;
    errand.isPaid = true;
    game.events.push({ kind: 'questDone', at: centreOf(game.state.player.body) });
    award(game, errand.pay);
  }
}
