import { boxOf, centreOf, overlaps } from '../core/geometry';
import type { QuestKind } from '../world';
import { switchToReach } from '../../simulation/adventure/gates';
import type { Game } from './newGame';
import { defeat } from '../../content/quests/defeat';
import { deliver } from '../../content/quests/deliver';
import { goalAt, type Goal, type Part, type Plan, type QuestRules } from './goal';
import { visit } from '../../content/quests/visit';

const QUESTS: { readonly [Kind in QuestKind]: QuestRules<Kind> } = { defeat, visit, deliver };

export interface Quest {
  kind: QuestKind;
  before: string;
  parts: Part[];
  after: string;
}

function rulesOf<Kind extends QuestKind>(plan: Plan<Kind> & { kind: Kind }): QuestRules<Kind> {
  return QUESTS[plan.kind];
}

export function questsOf(game: Game): Quest[] {
  return game.world.quests.map((plan) => {
    const rules = rulesOf<QuestKind>(plan);
    return { kind: plan.kind, ...rules.wording(game, plan), parts: rules.parts(game, plan) };
  });
}

export function isDone({ parts }: Quest): boolean {
  return parts.every(({ goal }) => !goal);
}

export function isExitOpen(game: Game): boolean {
  return !game.rules.questsOpenExit || questsOf(game).every(isDone);
}

/** What is left to do: the open parts, and after them the exit. A switch stands for all behind its gate. */
export function openGoals(game: Game): Goal[] {
  const goals = questsOf(game).flatMap(({ parts }) => parts.flatMap(({ goal }) => goal ?? []));
  const { exit } = game.world;
  if (goals.length === 0 && exit) goals.push(goalAt('exit', exit));
  return goals.map((goal) => switchToReach(game, goal.place) ?? goal);
}

/** Whether the player has done all that this world asks. */
export function isWorldDone(game: Game): boolean {
  const { exit } = game.world;
  if (!exit) return questsOf(game).every(isDone);
  const { player } = game.state;
  return !player.dead && overlaps(player.body, boxOf(exit)) && isExitOpen(game);
}

export function updateQuests(game: Game): void {
  const { state, world, events } = game;
  for (const plan of world.quests) rulesOf<QuestKind>(plan).update?.(game, plan);

  const quests = questsOf(game);
  const allDone = quests.every(isDone);
  const at = centreOf(state.player.body);
  quests.forEach((quest, index) => {
    const done = quest.parts.filter(({ goal }) => !goal).length;
    const before = state.progress[index] ?? 0;
    state.progress[index] = done;
    if (done < before) events.push({ kind: 'partUndone', at });
    if (done > before) events.push({ kind: isDone(quest) ? 'questDone' : 'partDone', at });
    if (done > before && allDone && world.exit) events.push({ kind: 'exitOpen', at });
  });
}
