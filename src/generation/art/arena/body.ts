import { around, edged, fade, fill, glow, oval, stroke, withStops } from '../brush';
import { brighten, css, shadeOf, WHITE, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import type { Marking } from '../../../games/arena/art/skin';

/** px of ink round a snake. */
const OUTLINE = 2;

/** How strong that ink is, from one flank of a ring to the other. */
const FLANKS = [1, 0.95, 0.25, ...Array<number>(9).fill(0), 0.25, 0.95, 1];

/** Paths for a segment of radius 10 that faces right. */
const MARKINGS: Readonly<Record<Marking['shape'], string>> = {
  spot: 'M-2.2 0 a2.2 2.2 0 1 0 4.4 0 a2.2 2.2 0 1 0 -4.4 0',
  diamond: 'M3.8 0 L0 2.6 L-3.8 0 L0 -2.6 z',
  chevron: 'M3 0 L-2.5 4.6 L-0.8 0 L-2.5 -4.6 z',
  pair: 'M-1.5 -4 a1.5 1.5 0 1 0 3 0 a1.5 1.5 0 1 0 -3 0 M-1.5 4 a1.5 1.5 0 1 0 3 0 a1.5 1.5 0 1 0 -3 0',
};

/**
 * A ring of a body that runs at some angle, lit from above. Only its flanks are inked, and those of a row
 * of rings join into one outline.
 */
export function segmentPicture(colour: Colour, radius: number, angle: number): Picture {
  return {
    bounds: around(radius + OUTLINE),
    paint(pen) {
      fill(pen, oval(0, 0, radius + 1), rounding(pen, colour, radius));
      stroke(pen, oval(0, 0, radius + 0.6), css(shadeOf(colour, 0.25), 0.55), 1.4);
      pen.rotate(angle);
      const flanks = fade(
        pen,
        -radius,
        radius,
        FLANKS.map((alpha) => css(INK, alpha)),
      );
      stroke(pen, oval(0, 0, radius + OUTLINE / 2 - 0.5), flanks, OUTLINE + 0.5);
    },
  };
}

/** Goes under the tail, whose rings are too far apart in size for their flanks to join. */
export function outlinePicture(radius: number): Picture {
  return {
    bounds: around(radius + OUTLINE),
    paint: (pen) => fill(pen, oval(0, 0, radius + OUTLINE), css(INK)),
  };
}

/** The light round a boosting body. */
export function auraPicture(colour: Colour, radius: number): Picture {
  const reach = Math.ceil(radius * 1.9);
  return {
    bounds: around(reach),
    paint(pen) {
      const stops = [1, 0.45, 0.13, 0].map((alpha) => css(brighten(colour, 0.04), alpha));
      fill(pen, oval(0, 0, reach), withStops(pen.createRadialGradient(0, 0, radius, 0, 0, reach), stops));
    },
  };
}

export function markingPicture({ shape, colour }: Marking, radius: number, angle: number): Picture {
  return {
    bounds: around(Math.ceil(radius * 0.6)),
    paint(pen) {
      pen.rotate(angle);
      pen.scale(radius / 10, radius / 10);
      edged(pen, MARKINGS[shape], css(colour), css(INK, 0.25), 0.45);
    },
  };
}

export function pelletPicture(colour: Colour, radius: number): Picture {
  const reach = Math.ceil(radius * 1.7 + 9);
  return {
    bounds: around(reach),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, reach, colour, 0.85);
      const stops = [css(WHITE), css(brighten(colour, 0.1)), css(brighten(colour, 0.03)), css(colour)];
      const shine = pen.createRadialGradient(-radius * 0.25, -radius * 0.3, 0, 0, 0, radius);
      fill(pen, oval(0, 0, radius), withStops(shine, stops));
    },
  };
}

function rounding(pen: Pen, colour: Colour, radius: number): CanvasGradient {
  const shades = [
    brighten(colour, 0.07),
    brighten(colour, 0.06),
    colour,
    shadeOf(colour, 0.05),
    shadeOf(colour, 0.16),
  ];
  return fade(
    pen,
    -radius,
    radius,
    shades.map((shade) => css(shade)),
  );
}
