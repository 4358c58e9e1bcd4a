import { clamp, lerp } from '../../engine/core/geometry';
import { type Colour, oklch } from './colour';

// Chroma of 0.15 and above belongs to play: to these colours, and to those of the creatures. So they stand out under any sky.

export const INK = oklch(0.16, 0.04, 285);

export const HERO_COLOUR = oklch(0.72, 0.15, 245);

/** For confetti. */
export const FESTIVE = [
  HERO_COLOUR,
  oklch(0.62, 0.23, 308),
  oklch(0.76, 0.18, 158),
  oklch(0.89, 0.17, 98),
  oklch(0.73, 0.2, 354),
];

export const ZONE_COLOURS = {
  flag: oklch(0.78, 0.18, 58),
  drop: oklch(0.85, 0.22, 145),
  // A deeper red sinks into the scenery in protanopia.
  exit: oklch(0.73, 0.18, 26),
};

/** The name of an enemy or an item that a quest asks for. */
export const WANTED = oklch(0.92, 0.15, 98);

/** Hazards, and an enemy about to strike. */
export const DANGER = oklch(0.66, 0.24, 25);

/** Whatever sends the player up: springs, vents, and the arrow on a lantern. */
export const LIFTING = oklch(0.74, 0.19, 350);

/** A gate, and the levers and plates that open it. */
export const SWITCH_COLOUR = oklch(0.83, 0.17, 80);

/** Health that can be picked up. */
export const HEART = oklch(0.68, 0.22, 14);

/** Lanterns, embers and the burning scarf: all that the chain is made of. */
export const EMBER = oklch(0.8, 0.17, 65);
export const FROST = oklch(0.9, 0.08, 215);
/** What the player fires, and the shield round them. */
export const ENERGY = oklch(0.82, 0.15, 228);

/** Green when whole, red at the last. It brightens early, because a dark yellow is mud. */
export function healthColour(fraction: number): Colour {
  const health = clamp(fraction, 0, 1);
  return oklch(lerp(0.66, 0.87, health ** 0.6), 0.22, lerp(27, 142, health));
}
