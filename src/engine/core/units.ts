/** The side of a block, in world pixels. */
export const BLOCK = 40;

/** What the camera shows, in world pixels. */
export const VIEW = { width: 1280, height: 720 } as const;

/** Every tile is one screen high. */
export const TILE_ROWS = VIEW.height / BLOCK;

export const TICKS_PER_SECOND = 60;

export function seconds(duration: number): number {
  return Math.round(duration * TICKS_PER_SECOND);
}
