import type { Side } from './geometry';

/** What a key means to the simulation. */
export type Action =
  | 'left'
  | 'right'
  | 'jump'
  | 'down'
  | 'slow'
  | 'attack'
  | 'use'
  | 'reset'
  | 'dash'
  | 'useGear'
  | 'nextGear'
  | 'confirm';

/** The main key of each action, by its place on the keyboard. The autopilot's plans are written in these. */
export const DEFAULT_KEYS: Readonly<Record<Action, string>> = {
  left: 'KeyA',
  right: 'KeyD',
  jump: 'KeyW',
  down: 'KeyS',
  slow: 'ShiftLeft',
  attack: 'KeyJ',
  use: 'KeyK',
  reset: 'KeyL',
  dash: 'KeyH',
  useGear: 'KeyU',
  nextGear: 'KeyI',
  confirm: 'Enter',
};

export type Direction = 'left' | 'right' | 'up' | 'down';

/** The keys that serve as the four directions. */
export const DIRECTION_ACTIONS: Readonly<Record<Direction, Action>> = {
  left: 'left',
  right: 'right',
  up: 'jump',
  down: 'down',
};

/** All that movement knows of a creature's will. */
export interface Controls {
  steer: Side | 0;
  jump: boolean;
  /** Jump went down since the last tick. */
  jumpPressed: boolean;
  down: boolean;
  slow: boolean;
}

/** All that the player's body does: moving, dashing and striking. */
export interface PlayerControls extends Controls {
  attack: boolean;
  attackPressed: boolean;
  dashPressed: boolean;
}

/** One tick of the player's input. */
export interface Input extends PlayerControls {
  reset: boolean;
  /** What went down since the last tick. */
  pressed: ReadonlySet<Action>;
}

export function inputFrom(held: ReadonlySet<Action>, pressed: ReadonlySet<Action>): Input {
  const [left, right] = [held.has('left'), held.has('right')];
  return {
    steer: left === right ? 0 : left ? -1 : 1,
    jump: held.has('jump'),
    jumpPressed: pressed.has('jump'),
    down: held.has('down'),
    slow: held.has('slow'),
    attack: held.has('attack'),
    attackPressed: pressed.has('attack'),
    dashPressed: pressed.has('dash'),
    reset: held.has('reset'),
    pressed,
  };
}

/** The input of keys that change only between ticks, from `before` to `held`. */
export function inputBetween(before: ReadonlySet<Action>, held: ReadonlySet<Action>): Input {
  return inputFrom(held, new Set([...held].filter((action) => !before.has(action))));
}

export const NO_INPUT: Readonly<Input> = inputFrom(new Set(), new Set());

export function steering(steer: Side | 0): PlayerControls {
  return {
    steer,
    jump: false,
    jumpPressed: false,
    down: false,
    slow: false,
    attack: false,
    attackPressed: false,
    dashPressed: false,
  };
}
