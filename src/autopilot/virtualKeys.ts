import type { Action, Controls } from '../engine/core/input';

/** What a keyboard makes of a wish: jump is pressed only by going down, so it may have to come up first. */
export function asTyped(wish: Controls, jumpWasDown: boolean): Controls {
  const jump = wish.jump && !(wish.jumpPressed && jumpWasDown);
  return { steer: wish.steer, jump, jumpPressed: jump && !jumpWasDown, down: wish.down, slow: wish.slow };
}

export function keysFor({ steer, jump, down, slow }: Controls): Set<Action> {
  const keys = new Set<Action>();
  if (steer !== 0) keys.add(steer < 0 ? 'left' : 'right');
  if (jump) keys.add('jump');
  if (down) keys.add('down');
  if (slow) keys.add('slow');
  return keys;
}
