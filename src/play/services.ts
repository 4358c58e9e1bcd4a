import type { Speakers } from '../audio/speakers';
import type { Display } from '../display/display';
import type { Buttons } from '../input/buttons';
import type { Gamepads } from '../input/gamepads';
import type { KeyNames } from '../input/keyNames';
import type { SaveFile } from '../storage/saveFile';
import type { WorldGenerator } from '../worker/generator';
import type { Director } from './director';
import type { Preferences } from './preferences';

/** What outlives the scenes. */
export interface Services {
  director: Director;
  display: Display;
  /** The page's elements over the canvas, 1280×720 like the view. */
  overlay: HTMLElement;
  buttons: Buttons;
  gamepads: Gamepads;
  /** Sends `interrupt` when a game had better pause. */
  interruptions: EventTarget;
  keyNames: KeyNames;
  speakers: Speakers;
  saveFile: SaveFile;
  preferences: Preferences;
  generator: WorldGenerator;
  /** Whether ticks come only from `window.randio.step`. */
  isManual: boolean;
}
