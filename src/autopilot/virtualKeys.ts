import type { Action, PlayerControls } from '../engine/core/input';

/** The keys that were down in the last tick, of those that do something by going down. */
export type KeysDown = Pick<PlayerControls, 'jump' | 'attack' | 'dashPressed'>;

export function keysDownIn(held: ReadonlySet<Action>): KeysDown {
  return { jump: held.has('jump'), attack: held.has('attack'), dashPressed: held.has('dash') };
}

/** What a keyboard makes of a wish: a key is pressed only by going down, so it may have to come up first. */
export function asTyped(wish: PlayerControls, before: KeysDown): PlayerControls {
  const { steer, down, slow, attack } = wish;
  const jump = wish.jump && !(wish.jumpPressed && before.jump);
  const dashPressed = wish.dashPressed && !before.dashPressed;
  return {
    steer,
    jump,
    jumpPressed: jump && !before.jump,
    down,
    slow,
    attack,
    attackPressed: attack && !before.attack,
    dashPressed,
  };
}

export function keysFor({ steer, jump, down, slow, attack, dashPressed }: PlayerControls): Set<Action> {
  const keys = new Set<Action>();
  if (steer !== 0) keys.add(steer < 0 ? 'left' : 'right');
  if (jump) keys.add('jump');
  if (down) keys.add('down');
  if (slow) keys.add('slow');
  if (attack) keys.add('attack');
  if (dashPressed) keys.add('dash');
  return keys;
}
