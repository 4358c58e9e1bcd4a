import { clamp, lerp } from '../../core/geometry';
import type { EnemyKind, ZoneKind } from '../world/world';
import { oklch, type Colour } from './colour';

// Chroma of 0.15 and above belongs to this file, so what matters in play stands out under any sky.

export const INK = oklch(0.16, 0.04, 285);

export const CREATURE_COLOURS: Readonly<Record<'player' | EnemyKind, Colour>> = {
  player: oklch(0.72, 0.15, 245),
  purple: oklch(0.6, 0.23, 308),
  green: oklch(0.76, 0.18, 158),
  yellow: oklch(0.89, 0.17, 98),
};

export const ZONE_COLOURS: Readonly<Record<ZoneKind, Colour>> = {
  visit: oklch(0.78, 0.18, 58),
  deliver: oklch(0.85, 0.22, 145),
  exit: oklch(0.66, 0.24, 25),
};

/** The name of an enemy or an item that a quest asks for. */
export const WANTED = oklch(0.92, 0.15, 98);

/** Spikes, and an enemy about to strike. */
export const DANGER = oklch(0.66, 0.24, 25);

/** Green when whole, red at the last. It brightens early, because a dark yellow is mud. */
export function healthColour(fraction: number): Colour {
  const health = clamp(fraction, 0, 1);
  return oklch(lerp(0.66, 0.87, health ** 0.6), 0.22, lerp(27, 142, health));
}
