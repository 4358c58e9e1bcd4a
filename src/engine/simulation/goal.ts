import { boxOf, centreOf, type Place, type Point } from '../core/geometry';
import type { Actor } from '../state';
import type { QuestKind, QuestPlan } from '../world';
import type { Game } from './newGame';

/** What has to be done next for a part of a quest, or to leave the world. */
export interface Goal {
  action: 'defeat' | 'visit' | 'fetch' | 'deliver' | 'operate' | 'exit';
  /** The name of the enemy or item, if it is one. */
  name?: string;
  /** The safe ground to head for. */
  place: Place;
  /** The middle of the thing itself. */
  at: Point;
}

export interface QuestPart {
  label: string;
  /** Null once the part is done. */
  goal: Goal | null;
}

/** The rules of one kind of quest. Progress is read off the state, never stored beside it. */
export interface QuestRules<Kind extends QuestKind> {
  /** The words around the list of parts, as in "Bring A, B to tile 3". */
  wording(game: Game, plan: Plan<Kind>): { before: string; after: string };
  parts(game: Game, plan: Plan<Kind>): QuestPart[];
  /** Runs on every tick, after everything has moved. */
  update?(game: Game, plan: Plan<Kind>): void;
}

export type Plan<Kind extends QuestKind> = Extract<QuestPlan, { kind: Kind }>;

export function goalAt(action: Goal['action'], place: Place): Goal {
  return { action, place, at: centreOf(boxOf(place)) };
}

export function goalOn(action: Goal['action'], { name, safeGround, body }: Actor): Goal {
  return { action, name, place: safeGround, at: centreOf(body) };
}
