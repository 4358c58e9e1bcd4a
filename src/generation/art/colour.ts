import { clampChroma, modeOklch, modeRgb, useMode } from 'culori/fn';
import { clamp, lerp, wrap } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';

/** OKLCH, in which equal steps look equal: lightness 0–1, chroma 0–0.37, hue in degrees. */
export interface Colour {
  readonly lightness: number;
  readonly chroma: number;
  readonly hue: number;
}

const toRgb = useMode(modeRgb);
useMode(modeOklch);

const RADIANS = Math.PI / 180;

export function oklch(lightness: number, chroma: number, hue: number): Colour {
  return { lightness: clamp(lightness, 0, 1), chroma: Math.max(0, chroma), hue: wrap(hue, 360) };
}

export const BLACK = oklch(0, 0, 0);
export const WHITE = oklch(1, 0, 0);

/** Red, green and blue from 0 to 255. A colour that screens cannot show gives up chroma, not hue. */
export function rgbOf({ lightness, chroma, hue }: Colour): [number, number, number] {
  const { r, g, b } = toRgb(clampChroma({ mode: 'oklch', l: lightness, c: chroma, h: hue }, 'oklch'));
  const byte = (channel: number): number => Math.round(clamp(channel, 0, 1) * 255);
  return [byte(r), byte(g), byte(b)];
}

/** A painter uses one colour for many strokes, and fitting it to the screen is slow. */
const channels = new Map<Colour, string>();

/** The table of a WeakMap would grow with each world painted, and never shrink. */
const MOST_KEPT = 200;

export function css(colour: Colour, alpha = 1): string {
  const rgb = channels.get(colour) ?? rgbOf(colour).join(',');
  if (channels.size > MOST_KEPT) channels.clear();
  channels.set(colour, rgb);
  return `rgba(${rgb},${Math.round(clamp(alpha, 0, 1) * 1000) / 1000})`;
}

/** The shorter way from one hue to another, from −180 to 180 degrees. */
export function hueTurn(from: number, to: number): number {
  return ((to - from + 540) % 360) - 180;
}

/** Goes the short way round the wheel, so the colours between stay vivid. */
export function mix(from: Colour, to: Colour, fraction: number): Colour {
  // A grey has no hue to travel from or to.
  const hueFraction = from.chroma === 0 ? 1 : to.chroma === 0 ? 0 : fraction;
  return oklch(
    lerp(from.lightness, to.lightness, fraction),
    lerp(from.chroma, to.chroma, fraction),
    from.hue + hueTurn(from.hue, to.hue) * hueFraction,
  );
}

/** A surface under coloured light. It keeps its lightness, and opposite hues cancel instead of making a third. */
export function tint(surface: Colour, light: Colour, strength: number): Colour {
  const along = (axis: (angle: number) => number): number =>
    lerp(surface.chroma * axis(surface.hue * RADIANS), light.chroma * axis(light.hue * RADIANS), strength);
  const [redness, yellowness] = [along(Math.cos), along(Math.sin)];
  return oklch(surface.lightness, Math.hypot(redness, yellowness), Math.atan2(yellowness, redness) / RADIANS);
}

/** The colour at a fraction of the way through evenly spaced stops. */
export function ramp(stops: readonly Colour[], fraction: number): Colour {
  const position = clamp(fraction, 0, 1) * (stops.length - 1);
  return mix(at(stops, Math.floor(position)), at(stops, Math.ceil(position)), position % 1);
}

/** A negative amount darkens. */
export function brighten({ lightness, chroma, hue }: Colour, amount: number): Colour {
  return oklch(lightness + amount, chroma, hue);
}

/** Darkens as a painter would: yellow toward orange, since straight down it turns olive. */
export function shadeOf({ lightness, chroma, hue }: Colour, amount: number): Colour {
  const isYellow = hue > 75 && hue < 120;
  return oklch(lightness - amount, chroma, isYellow ? hue - amount * 200 : hue);
}
