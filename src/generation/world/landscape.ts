import type { Area, Place } from '../../engine/core/geometry';
import type { Blocks } from '../../engine/physics/blocks';
import type { Routes } from '../../engine/routes/routes';
import type { Tile } from '../../engine/world';

/** Terrain that is known to be sound: every tile can be reached, and no spot is a trap. */
export interface Landscape {
  blocks: Blocks;
  tiles: Tile[];
  routes: Routes;
  /** The tiles of the main way through, in order, and where it ends. The rest are detours. */
  tour: number[];
  end: Place;
  /** Where the player may be put down with no warning. Nothing is to be put near. */
  starts: Place[];
  /** Where gates will stand. */
  gates: Place[];
  /** Nothing is to be put here. */
  reserved?: Area;
}

export interface LandscapeOptions {
  /** Asks for about so many tiles, to measure how the game scales. */
  tiles?: number;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (done: number) => void;
}
