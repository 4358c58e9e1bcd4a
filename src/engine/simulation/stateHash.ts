import { Random, type RandomState } from '../core/random';
import { checksumOf } from '../core/text';
import { createBody, type Body } from '../physics/arcade';
import { RULES, type GameMode } from '../rules';
import type { GameState } from '../state';
import type { RoutedWorld } from '../world';
import { groundOf } from './changingBlocks';
import type { Game } from './newGame';

type SavedBody = [size: number, x: number, y: number, velocityX: number, velocityY: number, rests: boolean];

/** The state as JSON. A body gives only its size, position, velocity and whether it rests on something. */
export function snapshot(state: GameState): string {
  return JSON.stringify(state, (key, value: unknown) => {
    if (key !== 'body') return value;
    const { width, x, y, velocity, blocked } = value as Body;
    return [width, x, y, velocity.x, velocity.y, blocked.down] satisfies SavedBody;
  });
}

/** The game that a snapshot was taken of, given the world that it was in. */
export function restoreGame({ world, leaps }: RoutedWorld, mode: GameMode, saved: string): Game {
  const state = JSON.parse(saved, (key, value: unknown) => {
    if (key === 'body') return restoreBody(value as SavedBody);
    return key === 'random' ? new Random('', value as RandomState) : value;
  }) as GameState;
  return { rules: RULES[mode], world, ...groundOf(world, leaps, state), state, events: [] };
}

/** Equal for two runs for as long as they have not parted. */
export function hashOf(state: GameState): string {
  return checksumOf(snapshot(state));
}

function restoreBody([size, x, y, velocityX, velocityY, rests]: SavedBody): Body {
  const body = createBody(size, { x: 0, y: 0 });
  body.prev.copy(body.position.set(x, y));
  body.velocity.set(velocityX, velocityY);
  body.blocked.down = rests;
  body.updateCenter();
  return body;
}
