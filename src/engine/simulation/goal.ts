// What there is to do in a world: the goals of quests, and the things that the use key works.
import { type Box, centreOf, centreOfCell, type Place } from '../core/geometry';
import type { Game, Goal } from '../definitions';
import type { Actor, Boss } from '../state';

export function goalAt(action: Goal['action'], place: Place, name?: string): Goal {
  return { action, name, place, at: centreOfCell(place) };
}

export function goalOn(action: Goal['action'], { name, safeGround, body }: Actor): Goal {
  return { action, name, place: safeGround, at: centreOf(body) };
}

/** There is nowhere to go for a boss: it comes to the player. */
export function bossGoal({ content, state: { player } }: Game, boss: Boss): Goal | null {
  return content.bosses.get(boss.kind).isGone(boss) ? null : { ...goalOn('fight', player), name: boss.name };
}

/** Something in the world that the use key works. */
export interface Interaction {
  /** As in "pull". */
  verb: string;
  box: Box;
  /** Its card names the key, so it needs no prompt. */
  isDeal?: boolean;
  act(): void;
}
