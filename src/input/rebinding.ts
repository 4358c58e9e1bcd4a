import { DEFAULT_KEYS, type Action } from '../engine/core/input';
import { keysOf } from '../engine/core/lists';
import { DEBUG_KEYS, MUTE_KEY, type MovedKeys } from '../platform/input/bindings';

const KEPT_FOR: Readonly<Record<string, string>> = {
  [DEFAULT_KEYS.confirm]: 'menus',
  [MUTE_KEY]: 'the sound',
  [DEBUG_KEYS.toggle]: 'the debug view',
  [DEBUG_KEYS.run]: 'the debug view',
};

/** Keys that a page gets whole, and that the browser has no use for. */
const PLAIN_KEYS =
  /^(Key|Digit|Numpad|Arrow|Shift|Bracket|Intl|Page|Back)\w+$|^(Space|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Insert|Delete)$/;

/** What a key is kept for, if no action may have it. */
export function keptFor(code: string): string | undefined {
  return KEPT_FOR[code] ?? (PLAIN_KEYS.test(code) ? undefined : 'the browser');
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
