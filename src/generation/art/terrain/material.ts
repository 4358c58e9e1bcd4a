import type { Place, Point } from '../../../core/geometry';
import { oklch, tint, type Colour } from '../colour';
import type { Palette } from '../palette';
import type { Pen } from '../picture';

/** One cell to be painted. Its x and y are its top left, in world pixels. */
export interface Slab extends Place, Point {
  /** The sides on which it does not join another of its kind. */
  open: { top: boolean; right: boolean; bottom: boolean; left: boolean };
  /** Whether all eight neighbours are rock. */
  isBuried: boolean;
  /** Whether it is in the lowest rows of its tile. */
  isGround: boolean;
  /** From 0 to 1, fixed by the seed, the cell and the purpose, so every chunk that paints the cell agrees. */
  roll: (purpose: string, index?: number) => number;
  /** The same, for the cell so many columns and rows away. */
  rollBeside: (across: number, down: number, purpose: string) => number;
}

export type SlabPainter = (pen: Pen, slab: Slab) => void;

/** An ornament is told how many cells of air it has, up to three. It may spill one cell sideways. */
export type Ornament = (pen: Pen, slab: Slab, room: number) => void;

/** The colours of rock: just under its top, on its flanks, and in the heart of a large mass. */
export interface Stone {
  lit: Colour;
  shaded: Colour;
  deep: Colour;
}

/** What a biome's terrain is made of. */
export interface Material extends Stone {
  cornerRadius: number;
  /** Painted on every cell, clipped to the rock. Keep it faint. */
  texture: SlabPainter;
  /** Painted on every cell that can be stood on, clipped to the rock. */
  cap: SlabPainter;
  ornamentAbove?: Ornament;
  ornamentBelow?: Ornament;
  /** A thin platform. */
  plank: { top: Colour; side: Colour; detail: SlabPainter };
}

/** A stone keeps its own colour where the light strikes it, and takes the sky's in shadow. */
export function stoneUnder(palette: Palette, stone: Colour): Stone {
  const { lightness, chroma, hue } = stone;
  const zenith = oklch(0, 0.085, palette.sky(0.15).hue);
  return {
    lit: tint(stone, palette.sky(1), 0.14),
    shaded: tint(oklch(lightness - 0.19, chroma * 1.15, hue - 8), zenith, 0.36),
    deep: tint(oklch(lightness - 0.39, chroma, hue), zenith, 0.72),
  };
}
