import type { WorldContent } from '../generation/world/recipes';
import type { SceneryCache } from '../objects/land/sceneryCache';
import type { Looks } from '../objects/looks';
import type { Speakers } from '../platform/audio/speakers';
import type { Display } from '../platform/display/display';
import type { Buttons } from '../platform/input/buttons';
import type { Gamepads } from '../platform/input/gamepads';
import type { KeyNames } from '../platform/input/keyNames';
import type { Preferences } from '../platform/preferences';
import type { SaveFile } from '../platform/storage/saveFile';
import type { WorkerClient } from '../platform/worker/workerClient';
import type { DetailLevel } from './detailLevel';
import type { Director } from './director';

/** What outlives the scenes. */
export interface Services {
  content: WorldContent;
  looks: Looks;
  director: Director;
  display: Display;
  sceneries: SceneryCache;
  detail: DetailLevel;
  /** The page's elements over the canvas, as large as the view. */
  overlay: HTMLElement;
  buttons: Buttons;
  gamepads: Gamepads;
  /** Sends `interrupt` when a game had better pause. */
  interruptions: EventTarget;
  keyNames: KeyNames;
  speakers: Speakers;
  saveFile: SaveFile;
  preferences: Preferences;
  worker: WorkerClient;
  /** Whether ticks come only from `window.randio.step`. */
  isManual: boolean;
}
