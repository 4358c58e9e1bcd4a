// The bursts that reactions are made of.
import { lerp } from '../../engine/core/geometry';
import type { Body } from '../../engine/physics/arcade';
import { WHITE, type Colour } from '../../generation/art/colour';
import { Depth } from '../depths';
import { figures } from '../figures';
import type { Burst } from './particles';

export const UP = -0.25;

/** Like a ring, it lies behind creatures, which it would otherwise hide. */
export function dust(count: number, speed: number, spread = 0.5): Burst {
  return {
    figure: figures.puff(),
    depth: Depth.Shadow,
    count,
    speed,
    heading: UP,
    spread,
    ticks: 20,
    scale: [0.8, 0.2],
    fadeFrom: 0.2,
  };
}

export function sparks(colour: Colour, count: number, speed: number, more: Partial<Burst> = {}): Burst {
  return {
    figure: figures.spark(colour),
    count,
    speed,
    ticks: 26,
    gravity: 0.08,
    scale: [1.2, 0.3],
    ...more,
  };
}

export function ring(colour: Colour, size: number, ticks = 16): Burst {
  return { figure: figures.ring(colour), ticks, scale: [0.3, size], fadeFrom: 0.2, depth: Depth.Shadow };
}

/** A sharp star where something lands or is fired. It is at its largest at once, for the hit-stop to hold. */
export function glint(colour: Colour, size: number): Burst {
  return { figure: figures.impact(colour), ticks: 7, scale: [size, size * 0.4], fadeFrom: 0.6 };
}

export function confetti(colours: readonly Colour[], count: number, speed: number): Burst[] {
  const flight = {
    count,
    speed,
    heading: UP,
    spread: 0.42,
    ticks: 75,
    gravity: 0.04,
    spin: 0.2,
    fadeFrom: 0.7,
  };
  return colours.map((colour) => ({ figure: figures.confetti(colour), ...flight }));
}

export function words(text: string, colour: Colour, size: number, ticks: number): Burst {
  const figure = figures.label(text, size, colour);
  return { figure, isText: true, ticks, speed: 4, lift: 44, heading: UP, spread: 0, fadeFrom: 0.75 };
}

/** The end of a death. */
export function pop(colour: Colour): Burst[] {
  return [
    { ...dust(7, 3, 1), scale: [1.5, 0.3] },
    sparks(colour, 12, 8, { ticks: 36 }),
    ring(colour, 1.6),
    glint(WHITE, 1.2),
  ];
}

/** Carries a burst along with a body. */
export function middleOf(body: Body): Burst['anchor'] {
  return (between) => ({
    x: lerp(body.prev.x, body.x, between) + body.width / 2,
    y: lerp(body.prev.y, body.y, between) + body.height / 2,
  });
}
