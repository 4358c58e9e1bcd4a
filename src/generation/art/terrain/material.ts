import type { Place, Point } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import { hueTurn, mix, oklch, tint, type Colour } from '../colour';
import type { Palette } from '../palette';
import type { Pen } from '../picture';

/** One cell to be painted. Its x and y are its top left, in world pixels. */
export interface Slab extends Place, Point {
  /** The sides on which it does not join another of its kind. */
  open: { top: boolean; right: boolean; bottom: boolean; left: boolean };
  /** Whether all eight neighbours are rock. */
  isBuried: boolean;
  /** Whether it is at street level or under it. */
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
  /** How far its inner layers wander, in blocks. */
  ruggedness: number;
  /** Painted on every cell, clipped to the rock. Keep it faint. */
  texture: SlabPainter;
  /** Painted on every cell that can be stood on, clipped to the rock. */
  cap: SlabPainter;
  ornamentAbove?: Ornament;
  ornamentBelow?: Ornament;
  /** A thin platform. */
  plank: { top: Colour; side: Colour; detail: SlabPainter };
}

/** Shadows lean to violet under any sky. Mixed with a green one, warm stone would turn to mud. */
const SHADOW = oklch(0, 0.1, 290);

/**
 * One of a biome's stones, most likely one that stands out from the sky. It keeps its own colour where the
 * light strikes it, and takes the sky's in shadow.
 */
export function quarry(palette: Palette, random: Random, stones: Readonly<Record<string, Colour>>): Stone {
  const backdrop = palette.fog(0);
  const stone = random.weighted(Object.values(stones), ({ hue }) => hueTurn(backdrop.hue, hue) ** 2 + 1);
  const { lightness, chroma, hue } = stone;
  const shadow = mix(SHADOW, palette.sky(0.3), 0.4);
  return {
    lit: tint(stone, palette.sky(1), 0.08),
    shaded: tint(oklch(lightness - 0.13, chroma * 1.2, mix(stone, shadow, 0.1).hue), shadow, 0.12),
    deep: tint(oklch(lightness - 0.46, chroma, hue), shadow, 0.88),
  };
}
