import type { SerpentEvent } from '../content/bosses/serpent/serpentState';
import type { Place, Point, Side } from './core/geometry';
import type { Feat } from './physics/movement';
import type { EnemyKind, LootKind } from './world';

export type Who = 'player' | EnemyKind;

/** Something that happened in a tick, for the screen, the speakers and the boons. */
export type GameEvent = { at: Point } & (
  | { kind: Feat; who: Who; name: string }
  | { kind: 'swing'; side: Side; downward: boolean }
  | { kind: 'hit'; who: Who; name: string; damage: number; side: Side }
  | { kind: 'death'; who: Who; ground: Place }
  | { kind: 'notice' | 'windUp' | 'lunge'; who: EnemyKind }
  | { kind: 'pickUp' | 'putDown' | 'throw' }
  /** Something was moved at a stroke: it vanishes at one point, and appears at another. */
  | { kind: 'vanish' | 'appear' }
  | { kind: 'crack' | 'crumble' }
  | { kind: 'dash' | 'shoot' | 'spit' | 'fizzle' | 'blast' | 'riposte' | 'shielded' | 'nextGear' | 'steal' }
  | SerpentEvent
  | { kind: 'heal'; points: number }
  | { kind: 'loot'; loot: LootKind; count: number }
  | { kind: 'smash' | 'chip' | 'secret' | 'switch' | 'gateOpen' | 'ambush' }
  | { kind: 'speak' | 'select' | 'boon' | 'worldDone' | 'lose' }
  | { kind: 'visit' | 'partDone' | 'partUndone' | 'questDone' | 'exitOpen' | 'win' }
);
