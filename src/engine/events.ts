import type { Place, Point, Side } from './core/geometry';

/** `'player'`, or an enemy's kind. */
export type Who = string;

/** Something that happened in a tick, for the screen, the speakers and the boons. */
export type GameEvent = { at: Point } & (
  | { kind: 'jump' | 'wallJump' | 'land'; who: Who; name: string }
  /** `cut` counts the cuts of the weapon's combination. One from the air has the `target` that it turned to. */
  | { kind: 'swing'; weapon: string; side: Side; downward: boolean; cut: number; target?: Point }
  /** `by` names the creature or machine that has wounded the player, if one has. */
  | { kind: 'hit'; who: Who; name: string; damage: number; side: Side; by?: string }
  /** It `isHostile` if the player had no hand in it. `element` is what had hold of the victim. */
  | { kind: 'death'; who: Who; name: string; ground: Place; isHostile: boolean; element?: ElementKind }
  /** A hit from the air has lifted the player, or a dash has gone through the attack of whoever has that name. */
  | { kind: 'lift' }
  | { kind: 'dodge'; name: string }
  /** One that `isFresh` has never been made before, so it cannot be farmed. */
  | { kind: 'link'; links: number; isFresh: boolean; isOfFoe: boolean }
  /** The chain's extra embers are paid, or lost to a wound. */
  | { kind: 'chainPaid' | 'chainLost'; links: number; extra: number }
  | { kind: 'embers'; count: number }
  /** One that `isSafe` is a power's, and spares the player. */
  | { kind: 'blast'; radius: number; isSafe?: boolean }
  | { kind: 'light' | 'blocked' | 'ignite' | 'freeze' | 'arm' }
  | { kind: 'notice' | 'windUp' | 'lunge'; who: Who }
  | { kind: 'shoot'; shot: string; isHostile: boolean }
  | { kind: 'pickUp' | 'putDown' | 'throw' }
  /** Something was moved at a stroke: it vanishes at one point, and appears at another. */
  | { kind: 'vanish' | 'appear' }
  | { kind: DeviceAct; device: string }
  | { kind: 'dash' | 'fizzle' | 'shielded' | 'nextGear' | 'steal' }
  | { kind: 'heal'; points: number }
  | { kind: 'loot'; loot: string; count: number }
  | { kind: 'smash' | 'chip' | 'secret' | 'switch' | 'gateOpen' | 'ambush' | 'finale' }
  | { kind: 'purchase' | 'refusal' | 'door' | 'errand' }
  | { kind: 'speak' | 'select' | 'boon' | 'worldDone' | 'lose' }
  | { kind: 'partDone' | 'partUndone' | 'questDone' | 'exitOpen' | 'win' }
  /** Something of a definition's own. Its look has an effect of this name. */
  | { kind: 'effect'; effect: string; amount?: number; to?: Point }
);

/** What powers bring about, and other powers feed on. */
export type ElementKind = 'fire' | 'frost' | 'blast';

export type DeviceAct = 'launch' | 'crack' | 'crumble' | 'warn' | 'act';

export function isKill(event: GameEvent): event is GameEvent & { kind: 'death' } {
  return event.kind === 'death' && event.who !== 'player';
}

/** The player's. */
export function isWound(event: GameEvent): boolean {
  return event.kind === 'hit' && event.who === 'player';
}
