import fnv1a from '@sindresorhus/fnv1a';
import type { Body } from '../physics/arcade';
import type { GameState } from './state';

/** The state as JSON. A body gives only its position, its velocity and whether it rests on something. */
export function snapshot(state: GameState): string {
  return JSON.stringify(state, (key, value: unknown) => {
    if (key !== 'body') return value;
    const { x, y, velocity, blocked } = value as Body;
    return [x, y, velocity.x, velocity.y, blocked.down];
  });
}

/** Equal for two runs for as long as they have not parted. */
export function hashOf(state: GameState): string {
  return fnv1a(snapshot(state), { size: 64 }).toString(16).padStart(16, '0');
}
