import type { Place, Point, Side } from './core/geometry';

/** `'player'`, or an enemy's kind. */
export type Who = string;

/** Something that happened in a tick, for the screen, the speakers and the boons. */
export type GameEvent = { at: Point } & (
  | { kind: 'jump' | 'wallJump' | 'land'; who: Who; name: string }
  | { kind: 'swing'; weapon: string; side: Side; downward: boolean }
  | { kind: 'hit'; who: Who; name: string; damage: number; side: Side }
  | { kind: 'death'; who: Who; ground: Place }
  | { kind: 'notice' | 'windUp' | 'lunge'; who: Who }
  | { kind: 'shoot'; shot: string; isHostile: boolean }
  | { kind: 'pickUp' | 'putDown' | 'throw' }
  /** Something was moved at a stroke: it vanishes at one point, and appears at another. */
  | { kind: 'vanish' | 'appear' }
  | { kind: DeviceAct; device: string }
  | { kind: 'dash' | 'fizzle' | 'blast' | 'shielded' | 'nextGear' | 'steal' }
  | { kind: 'heal'; points: number }
  | { kind: 'loot'; loot: string; count: number }
  | { kind: 'smash' | 'chip' | 'secret' | 'switch' | 'gateOpen' | 'ambush' }
  | { kind: 'speak' | 'select' | 'boon' | 'worldDone' | 'lose' }
  | { kind: 'partDone' | 'partUndone' | 'questDone' | 'exitOpen' | 'win' }
  /** Something of a definition's own. Its look has an effect of this name. */
  | { kind: 'effect'; effect: string; amount?: number }
);

export type DeviceAct = 'launch' | 'crack' | 'crumble';

export function isKill(event: GameEvent): event is GameEvent & { kind: 'death' } {
  return event.kind === 'death' && event.who !== 'player';
}
