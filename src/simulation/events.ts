import type { Point, Side } from '../core/geometry';
import type { EnemyKind } from '../generation/world/world';
import type { Feat } from '../physics/movement';

type Who = 'player' | EnemyKind;

/** Something that happened in a tick, for the screen and the speakers. The rules never read these. */
export type GameEvent = { at: Point } & (
  | { kind: Feat; who: Who; name: string }
  | { kind: 'swing'; side: Side; downward: boolean }
  | { kind: 'hit'; who: Who; name: string; damage: number; side: Side }
  | { kind: 'death'; who: Who }
  | { kind: 'notice' | 'windUp' | 'lunge'; who: EnemyKind }
  | { kind: 'pickUp' | 'putDown' | 'throw' }
  /** Something was moved at a stroke: it vanishes at one point, and appears at another. */
  | { kind: 'vanish' | 'appear' }
  | { kind: 'crack' | 'crumble' }
  | { kind: 'visit' | 'partDone' | 'partUndone' | 'questDone' | 'exitOpen' | 'win' }
);
