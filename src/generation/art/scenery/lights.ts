import type { Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { bar, fade, fill, glow, oval, polygon, withStops } from '../brush';
import { css, oklch, type Colour } from '../colour';
import { STRIP_WIDTH, type Pen, type Strokes } from '../picture';
import { plant, spread, type Scene } from './scene';

const GLOOM = { colour: oklch(0.21, 0.05, 275), height: 80 };

export interface Fan {
  source: Point;
  /** Radians clockwise from the right. */
  heading: number;
  length: number;
  rays: number;
  colour: Colour;
  alpha: number;
}

/** Shafts of light that spread from a point, each brightest along its middle and faded at both ends. */
export function* paintRays({ pen, random }: Scene, fan: Fan): Strokes {
  const { source, heading, length, rays, colour, alpha } = fan;
  const paint = withStops(
    pen.createRadialGradient(source.x, source.y, 0, source.x, source.y, length),
    [0, 0.6, 0.42, 0.18, 0].map((strength) => css(colour, alpha * strength)),
  );
  const tip = (angle: number): Point => ({
    x: source.x + Math.cos(angle) * length,
    y: source.y + Math.sin(angle) * length,
  });
  for (const ray of range(rays)) {
    const angle = heading + (ray - (rays - 1) / 2) * 0.17 + random.between(-0.05, 0.05);
    const width = random.between(0.025, 0.07);
    for (const half of [width * 1.5, width * 0.6]) {
      fill(pen, polygon([source, tip(angle - half), tip(angle + half)]), paint);
      yield;
    }
  }
}

/** Fireflies or spores, between two heights of a strip. */
export function paintMotes(scene: Scene, colour: Colour, count: number, top: number, bottom: number): void {
  for (const x of spread(scene.random, count)) {
    plant(scene, x, 10, ({ pen, random }) => {
      const y = random.between(top, bottom);
      glow(pen, { x: 0, y }, 9, colour, 0.4);
      fill(pen, oval(0, y, random.between(0.8, 1.4)), css(colour));
    });
  }
}

/** Darkens a strip's lowest (−1) or highest (1) part. Rows of tiles meet in this one colour, so a shaft shows no seam. */
export function paintGloom(pen: Pen, edge: number, inward: -1 | 1): void {
  const { colour, height } = GLOOM;
  bar(
    pen,
    0,
    edge,
    STRIP_WIDTH,
    inward * height,
    fade(pen, edge, edge + inward * height, [css(colour), css(colour, 0)]),
  );
}
