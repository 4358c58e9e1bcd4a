// The dawn that its death lets in, laid over the lair's night.
import { centreOf, clamp, lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import {
  around,
  bar,
  fade,
  fill,
  glow,
  oval,
  placed,
  TURN,
  union,
  withStops,
} from '../../../generation/art/brush';
import { css, oklch, ramp } from '../../../generation/art/colour';
import type { Picture } from '../../../generation/art/picture';
import { Depth } from '../../../objects/depths';
import { named } from '../../../objects/figures';
import type { Frame } from '../../../objects/frame';
import { ON_THE_SKY } from '../../../objects/land/backdrop';
import { DEATH } from './cutscenes';
import type { Serpent } from './serpentState';

/** From the zenith to the horizon. */
const SKY = [oklch(0.5, 0.11, 262), oklch(0.66, 0.12, 330), oklch(0.8, 0.14, 50), oklch(0.92, 0.12, 88)];
const SUNLIGHT = oklch(0.97, 0.08, 95);
/** Gold would turn the night's green scenery to mud. */
const BLUSH = oklch(0.66, 0.2, 5);
/** px: its radius, and its heights at the start and at the end. */
const SUN = { radius: 78, from: 560, to: 235 };
const RAYS = { count: 14, radius: 200, scale: 4.5 };
/** A gradient is painted this small and stretched over the view, with its soft edges outside it. */
const VEIL = { half: 8, height: 200, scaleX: 120, scaleY: VIEW.height / 180 };

function veilPicture(isSky: boolean): Picture {
  const { half, height } = VEIL;
  // The canvas blends in sRGB, which greys a long step.
  const stops = isSky
    ? range(13).map((step) => css(ramp(SKY, step / 12)))
    : [0, 0.12, 0.36, 0.36].map((alpha) => css(BLUSH, alpha));
  return {
    bounds: around(half, height / 2),
    paint: (pen) => bar(pen, -half, -height / 2, 2 * half, height, fade(pen, -height / 2, height / 7, stops)),
  };
}

function sunPicture(): Picture {
  const { radius } = SUN;
  return {
    bounds: around(2.6 * radius),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 2.6 * radius, SUNLIGHT, 1);
      for (const halo of [1.7, 1.3]) fill(pen, oval(0, 0, halo * radius), css(SUNLIGHT, 0.16));
      fill(pen, oval(0, 0, radius), css(SUNLIGHT));
    },
  };
}

function raysPicture(): Picture {
  const { count, radius } = RAYS;
  return {
    bounds: around(radius),
    paint(pen) {
      const rays = range(count).map((index) =>
        placed(`M0 0 L${radius} -20 v40 z`, 0, 0, (index * TURN) / count),
      );
      const light = [css(SUNLIGHT, 0.4), css(SUNLIGHT, 0.14), css(SUNLIGHT, 0)];
      fill(pen, union(rays), withStops(pen.createRadialGradient(0, 0, 0, 0, 0, radius), light));
    },
  };
}

const dawnFigures = {
  veil: named('dawn veil', veilPicture),
  sun: named('dawn sun', sunPicture),
  rays: named('dawn rays', raysPicture),
};

/** From 0, until its head bursts, to 1. */
export function dawnOf({ act, ticks }: Pick<Serpent, 'act' | 'ticks'>, between = 0): number {
  if (act !== 'dying') return act === 'dead' ? 1 : 0;
  return clamp((ticks + between - DEATH.burst) / (DEATH.end - DEATH.burst), 0, 1);
}

export function drawSunrise({ sprites, view, between }: Frame, serpent: Serpent): void {
  const dawn = dawnOf(serpent, between);
  if (dawn === 0) return;
  const { scaleX, scaleY } = VEIL;
  const middle = centreOf(view);
  // The moon has to be gone before the sun shows.
  const alpha = Math.min(1, 2.5 * dawn);
  const sun = { x: middle.x, y: view.y + lerp(SUN.to, SUN.from, (1 - dawn) ** 2), depth: ON_THE_SKY };
  sprites.put(dawnFigures.veil(true), { ...middle, scaleX, scaleY, alpha, depth: ON_THE_SKY });
  sprites.put(dawnFigures.rays(), { ...sun, scaleX: RAYS.scale, rotation: dawn * 0.3, alpha: dawn });
  sprites.put(dawnFigures.sun(), { ...sun, alpha });
  sprites.put(dawnFigures.veil(false), { ...middle, scaleX, scaleY, alpha: dawn, depth: Depth.Weather });
}
