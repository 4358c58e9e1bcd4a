import type { Box, Place, Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { hueTurn, mix, oklch, tint, type Colour } from '../colour';
import type { Palette } from '../palette';
import type { Pen } from '../picture';

/** One cell to be painted. Its x and y are its top left, in world pixels. */
export interface Slab extends Place, Point {
  /** The sides on which it does not join another of its kind. */
  open: { top: boolean; right: boolean; bottom: boolean; left: boolean };
  /** Rows below the street, which lies near the foot of its region. Above that it is negative. */
  depth: number;
  /** Whether all eight neighbours are rock. */
  isBuried: boolean;
  /** Whether the cell so many columns and rows away is rock. */
  isRock: (across: number, down: number) => boolean;
  /** From 0 to 1, fixed by the seed, the cell and the purpose, so every chunk that paints the cell agrees. */
  roll: (purpose: string, index?: number) => number;
  /** The same, for the cell so many columns and rows away. */
  rollBeside: (across: number, down: number, purpose: string) => number;
}

export type SlabPainter = (pen: Pen, slab: Slab) => void;

/** An ornament is told how many cells of air it has, up to three. It may spill one cell sideways. */
export type Ornament = (pen: Pen, slab: Slab, room: number) => void;

/** The path and the width of a post that runs down from (0, 0). */
export type Stilt = (height: number) => [path: string, width: number];

/** The colours of rock: just under its top, on its flanks, in the heart of a large mass, and in its crevices. */
export interface Stone {
  lit: Colour;
  shaded: Colour;
  heart: Colour;
  deep: Colour;
}

/** A kind of rock. Its hue turns as it darkens: a colour that only darkens goes grey or muddy. */
export interface Mineral {
  lit: Colour;
  heartHue: number;
}

/** Paints something buried, within a block of (0, 0). */
export type Relic = (pen: Pen, stone: Stone) => void;

/** What a biome's terrain is made of. */
export interface Material extends Stone {
  /** px, at the least. Rock that wears has rounder corners too. */
  cornerRadius: number;
  /** px by which its flanks and undersides are eaten away, at the most. */
  wear?: number;
  /** Painted across a whole chunk, under the texture. */
  bedding?: (pen: Pen, box: Box) => void;
  /** Painted on every cell, clipped to the rock. Keep it faint. */
  texture: SlabPainter;
  /** Painted on every cell that can be stood on, clipped to the rock. */
  cap: SlabPainter;
  /** What lies buried in a large mass. */
  relics: readonly Relic[];
  /** For relics that were built in: they stand upright, at this `depth` and below. */
  relicsFrom?: number;
  /** Stands on (0, 0) behind the rock, on a wide top with three cells of air. It is dim, as scenery is. */
  prop?: (pen: Pen, roll: Slab['roll']) => void;
  ornamentAbove?: Ornament;
  ornamentBelow?: Ornament;
  /** A thin platform. */
  plank: { top: Colour; side: Colour; detail: SlabPainter; post: Colour; stilt: Stilt };
}

/** Even the heart of a mass stays well above the scenery in lightness. */
const HEART = { lightness: 0.625, chroma: 0.105 };
const FLANK_FALL = 0.1;
/** Degrees of hue within which rock and sky look like one colour. */
const KINDRED_HUES = 60;
const CREVICE_LIGHTNESS = 0.36;

/** A colour for what stands behind the player: halfway to the scenery, so that it is never taken for terrain. */
export function dimmed(palette: Palette, hue: number, lightness = 0.42): Colour {
  return tint(oklch(lightness, 0.09, hue), palette.fog(0.4), 0.4);
}

/** One of a biome's minerals, most likely one that stands out from the sky, which tints it a little. */
export function quarry(palette: Palette, random: Random, minerals: Readonly<Record<string, Mineral>>): Stone {
  const backdrop = palette.fog(0);
  const { lit, heartHue } = random.weighted(Object.values(minerals), (mineral) =>
    Math.max(1, Math.abs(hueTurn(backdrop.hue, mineral.lit.hue)) - KINDRED_HUES),
  );
  const heart = oklch(HEART.lightness, HEART.chroma, heartHue);
  const flank = { ...mix(lit, heart, 0.42), lightness: lit.lightness - FLANK_FALL };
  return {
    lit: tint(lit, palette.sky(1), 0.14),
    shaded: tint(flank, palette.sky(0.6), 0.1),
    heart: tint(heart, palette.sky(0.3), 0.15),
    deep: tint({ ...heart, lightness: CREVICE_LIGHTNESS }, palette.sky(0.3), 0.3),
  };
}
