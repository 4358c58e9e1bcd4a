import { checksumOf } from '../core/text';
import type { Body } from '../physics/arcade';
import type { GameState } from '../state';

/** All of the state as JSON, to compare two runs. A body gives its size, position, velocity and whether it rests. */
export function snapshot(state: GameState): string {
  return JSON.stringify(state, (key, value: unknown) => {
    if (key !== 'body') return value;
    const { width, x, y, velocity, blocked } = value as Body;
    return [width, x, y, velocity.x, velocity.y, blocked.down];
  });
}

/** Equal for two runs for as long as they have not parted. */
export function hashOf(state: GameState): string {
  return checksumOf(snapshot(state));
}
