import { boxOf, centreOf, isSamePlace, overlaps } from '../core/geometry';
import { minBy } from '../core/lists';
import type { Game, Goal, QuestPart } from '../definitions';
import { type Link, routeFrom } from '../routes/routes';
import type { Enemy } from '../state';
import type { QuestPlan } from '../world';
import { goalAt, goalOn } from './goal';
import { named } from './streaming';
import { switchToReach } from './triggers';

export interface Quest {
  kind: string;
  before: string;
  parts: QuestPart[];
  after: string;
}

export function questsOf(game: Game): Quest[] {
  return game.world.quests.map((plan) => questOf(game, plan));
}

export function questOf(game: Game, plan: QuestPlan): Quest {
  const rules = game.content.quests.get(plan.kind);
  return { kind: plan.kind, ...rules.wording(game, plan), parts: rules.parts(game, plan) };
}

export function isDone({ parts }: Quest): boolean {
  return parts.every(({ goal }) => !goal);
}

export function partsDone({ parts }: Quest): number {
  return parts.filter(({ goal }) => !goal).length;
}

/** Its gate never shuts again, whatever becomes of a parcel. */
export function isFinaleOpen({ world: { finale }, state }: Game): boolean {
  return !!finale && !!state.gatesOpen[finale.gate];
}

export function isExitOpen(game: Game): boolean {
  if (game.world.finale) return isFinaleOpen(game) && !guardOf(game);
  return questsOf(game).every(isDone);
}

/** The creature of the finale, for as long as it lives. */
export function guardOf({ state, world }: Game): Enemy | undefined {
  const name = world.finale?.foe;
  return name === undefined ? undefined : named(state.enemies, name);
}

/** What is left to do: the open parts, then the finale's creature, then the exit. A switch stands for all behind its gate. */
export function openGoals(game: Game): Goal[] {
  const { exit } = game.world;
  const quests = isFinaleOpen(game) ? [] : questsOf(game);
  const goals = quests.flatMap(({ parts }) => parts.flatMap(({ goal }) => goal ?? []));
  const guard = goals.length === 0 && guardOf(game);
  if (guard) goals.push(goalOn('fight', guard));
  if (goals.length === 0 && exit) goals.push(goalAt('leave', exit));
  return goals.map((goal) => switchToReach(game, goal.place) ?? goal);
}

/** Whether the player has done all that this world asks. */
export function isWorldDone(game: Game): boolean {
  const { exit, camp } = game.world;
  if (!exit) return !camp && questsOf(game).every(isDone);
  const { player } = game.state;
  return !player.dead && overlaps(player.body, boxOf(exit)) && isExitOpen(game);
}

export function updateQuests(game: Game): void {
  const { state, world, events } = game;
  for (const plan of world.quests) game.content.quests.get(plan.kind).update?.(game, plan);

  const quests = questsOf(game);
  const allDone = quests.every(isDone);
  const at = centreOf(state.player.body);
  quests.forEach((quest, index) => {
    const done = partsDone(quest);
    const before = state.progress[index] ?? 0;
    state.progress[index] = done;
    if (isFinaleOpen(game)) return;
    if (done < before) events.push({ kind: 'partUndone', at });
    if (done > before) events.push({ kind: isDone(quest) ? 'questDone' : 'partDone', at });
    if (done > before && allDone && world.exit && !world.finale) events.push({ kind: 'exitOpen', at });
  });
}

export interface Guidance {
  goal: Goal;
  route: Link[];
}

/** The open goal that is nearest by the routes, and the way there from the player's last safe ground. */
export function guide(game: Game): Guidance | null {
  const goals = openGoals(game);
  const from = game.navMap.routes.at(game.state.player.safeGround);
  if (!from) return null;
  const route = routeFrom(from, game.navMap.distancesTo(goals.map(({ place }) => place)));
  const end = route.at(-1)?.to ?? from;
  const goal = minBy(goals, ({ place }) => (isSamePlace(place, end) ? 0 : 1));
  return goal ? { goal, route } : null;
}
