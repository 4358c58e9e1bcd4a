// Beats measure height in levels: blocks above a tile's usual ground.
import { BLOCK, VIEW } from '../../../engine/core/units';
import { CONNECTOR, GROUND_ROW } from '../surface';

/** Both ends included. */
export type Range = readonly [min: number, max: number];

/** A lower floor would be behind the HUD's bar. */
export const LOWEST_LEVEL = -1;

/** A jump from a higher floor would leave the screen. */
export const HIGHEST_LEVEL = 10;

/** The main way stays lower, which leaves room for a wall jump or a hop above it. */
export const HIGHEST_SUMMIT = HIGHEST_LEVEL - 1;

/** The top edge of a tile. */
export const SKY_LEVEL = GROUND_ROW;

export const CONNECTOR_LEVEL = GROUND_ROW - CONNECTOR.row;

/** Blocks of air above a floor in which a full jump touches nothing. */
export const HEADROOM = 5;

/** The columns that a player sees before taking a step. */
export const FIRST_SCREEN = VIEW.width / BLOCK;

/** The row of a tile in which one stands on a floor of this level. */
export function rowOn(level: number): number {
  return GROUND_ROW - 1 - level;
}

export function within(value: number, [min, max]: Range): boolean {
  return value >= min && value <= max;
}
