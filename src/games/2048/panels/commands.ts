import type { Direction } from '../../../engine/core/input';
import type { KeyNames } from '../../../platform/input/keyNames';
import type { PuzzleOptions } from '../puzzleSave';

/** Something that a key or a pad's button does. Its button on the screen does the same. */
export interface Command {
  codes: readonly string[];
  label: string;
  run: () => void;
  /** Whether it comes again while its key is held. */
  repeats?: boolean;
}

/** By their place on the keyboard. */
export const MOVE_KEYS: Readonly<Record<PuzzleOptions['keys'], Readonly<Record<string, Direction>>>> = {
  arrows: { ArrowUp: 'up', ArrowLeft: 'left', ArrowDown: 'down', ArrowRight: 'right' },
  wasd: { KeyW: 'up', KeyA: 'left', KeyS: 'down', KeyD: 'right' },
};

export const PAD_MOVES: Readonly<Record<string, Direction>> = {
  PadUp: 'up',
  PadLeft: 'left',
  PadDown: 'down',
  PadRight: 'right',
};

export const UNDO_KEY = 'KeyU';
export const SWAP_KEY = 'KeyT';
export const MENU_KEY = 'KeyX';
export const QUIT_KEY = 'KeyQ';

export function nameOfKeys(keys: PuzzleOptions['keys'], keyNames: KeyNames): string {
  if (keys === 'arrows') return 'Arrows';
  return Object.keys(MOVE_KEYS[keys])
    .map((code) => keyNames.of(code))
    .join('');
}
