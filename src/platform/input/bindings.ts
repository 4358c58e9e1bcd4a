// A button is known by a code: a key's place on the keyboard ("KeyW"), or a name that begins with "Pad", "Touch" or "Mouse".
import { type Action, DEFAULT_KEYS } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';

export type Device = 'keyboard' | 'pad' | 'touch';

/** The buttons of each action. A legend shows the first that the device in use has. */
export type Bindings = Readonly<Record<Action, readonly string[]>>;

/** The main keys that the player has moved. */
export type MovedKeys = Partial<Record<Action, string>>;

/**
 * A pad's A jumps while `moving`. While `pointing`, at a boon or with a snake, its up stands for the jump key,
 * and A confirms.
 */
export type Scheme = 'moving' | 'pointing';

/** Each works until it is made some action's main key. */
const SPARE_KEYS: Partial<Bindings> = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  jump: ['ArrowUp', 'Space'],
  down: ['ArrowDown'],
  attack: ['KeyX', 'MouseLeft'],
  dash: ['KeyZ', 'MouseRight'],
  // Five presses of Shift bring up Sticky Keys on Windows.
  slow: ['KeyC'],
};

const PAD_MOVING: Bindings = {
  left: ['PadLeft'],
  right: ['PadRight'],
  jump: ['PadA'],
  down: ['PadDown'],
  slow: ['PadLT'],
  attack: ['PadX'],
  use: ['PadB'],
  reset: ['PadSelect'],
  dash: ['PadRB', 'PadRT'],
  useGear: ['PadY'],
  nextGear: ['PadLB'],
  confirm: [],
};

export const PAD_BINDINGS: Readonly<Record<Scheme, Bindings>> = {
  moving: PAD_MOVING,
  pointing: { ...PAD_MOVING, jump: ['PadUp'], confirm: ['PadA'] },
};

/** The buttons that are drawn on a touch screen. */
const TOUCH_BUTTONS: Readonly<Partial<Record<Action, string>>> = {
  left: 'TouchLeft',
  right: 'TouchRight',
  down: 'TouchDown',
  jump: 'TouchJump',
  attack: 'TouchHit',
  use: 'TouchUse',
  dash: 'TouchDash',
};

/** Menus keep these, wherever the player has moved the keys of play. */
export const MENU_BUTTONS = {
  up: ['KeyW', 'ArrowUp', 'PadUp'],
  down: ['KeyS', 'ArrowDown', 'PadDown'],
  left: ['KeyA', 'ArrowLeft', 'PadLeft'],
  right: ['KeyD', 'ArrowRight', 'PadRight'],
  confirm: ['Enter', 'PadA'],
  back: ['Escape', 'PadB', 'PadStart'],
};

export const PAUSE_BUTTONS = ['Escape', 'PadStart', 'TouchPause'];
export const MUTE_KEY = 'KeyM';
export const DEBUG_KEYS = { toggle: 'KeyO', run: 'KeyP' } as const;

export function deviceOf(code: string): Device {
  return code.startsWith('Pad') ? 'pad' : code.startsWith('Touch') ? 'touch' : 'keyboard';
}

export function bindingsFor(moved: MovedKeys, scheme: Scheme): Bindings {
  const main = { ...DEFAULT_KEYS, ...moved };
  const taken = Object.values(main);
  const buttonsOf = (action: Action): string[] =>
    [
      main[action],
      ...(SPARE_KEYS[action] ?? []).filter((code) => !taken.includes(code)),
      ...PAD_BINDINGS[scheme][action],
    ].concat(TOUCH_BUTTONS[action] ?? []);
  return Object.fromEntries(keysOf(main).map((action) => [action, buttonsOf(action)])) as Record<
    Action,
    string[]
  >;
}

const KEPT_FOR: Readonly<Record<string, string>> = {
  [DEFAULT_KEYS.confirm]: 'menus',
  [MUTE_KEY]: 'the sound',
  [DEBUG_KEYS.toggle]: 'the debug view',
  [DEBUG_KEYS.run]: 'the debug view',
};

/** Keys that a page gets whole, and that the browser has no use for. */
const PLAIN_KEYS =
  /^(Key[A-Z]|Digit\d|Numpad(\d|Add|Subtract|Multiply|Divide|Decimal|Comma|Equal)|Arrow(Up|Down|Left|Right)|(Shift|Bracket)(Left|Right)|Intl(Backslash|Ro|Yen)|Page(Up|Down)|Back(space|slash|quote))$|^(Space|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Insert|Delete)$/;

/** What a key is kept for, if no action may have it. */
export function keptFor(code: string): string | undefined {
  return KEPT_FOR[code] ?? (PLAIN_KEYS.test(code) ? undefined : 'the browser');
}

/** The first action whose moved key no player could have given it: one that is kept, is no key, or is another's. */
export function unusableKey(moved: MovedKeys): Action | undefined {
  const keys = Object.values({ ...DEFAULT_KEYS, ...moved });
  return keysOf(DEFAULT_KEYS).find((action) => {
    const code = moved[action];
    return (
      code &&
      (action === 'confirm' || keptFor(code) !== undefined || keys.filter((it) => it === code).length > 1)
    );
  });
}

/** Gives an action a main key. An action that had it takes the key that is left, so none is ever without one. */
export function rebound(moved: MovedKeys, action: Action, code: string): MovedKeys {
  const before = { ...DEFAULT_KEYS, ...moved };
  const keyOf = (it: Action): string =>
    it === action ? code : before[it] === code ? before[action] : before[it];
  return Object.fromEntries(
    keysOf(before).flatMap((it) => (keyOf(it) === DEFAULT_KEYS[it] ? [] : [[it, keyOf(it)]])),
  );
}
