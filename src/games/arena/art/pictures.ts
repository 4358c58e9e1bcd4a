import { SIDES } from '../../../engine/core/geometry';
import {
  around,
  edged,
  fade,
  fill,
  glow,
  isolated,
  oval,
  stroke,
  within,
  withStops,
} from '../../../generation/art/brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../../../generation/art/colour';
import { INK } from '../../../generation/art/gameplayColours';
import type { Pen, Picture } from '../../../generation/art/picture';
import type { Crest, Marking, Skin } from './skin';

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

// A head is seen from above and faces right. Its paths are drawn for a radius of 20.

export type Expression = 'calm' | 'fierce' | 'blink';

const DRAWN_RADIUS = 20;

/** The right eye, in the head's radii. */
export const EYE = { ahead: 0.3, aside: 0.48, radius: 0.42, pupil: 0.24 };

const SKULL = 'M-19 0 C-19 -14 -10 -22 1 -22 C14 -22 25 -11 25 0 C25 11 14 22 1 22 C-10 22 -19 14 -19 0 z';
const TONGUE = oklch(0.68, 0.2, 15);

/** The right half of each. */
const CRESTS: Readonly<Record<Crest, string>> = {
  horns: 'M-1 18 Q-8 33 -29 30 Q-16 24 -14 10 z',
  ears: 'M-2 18 C-8 32 -30 33 -36 27 C-31 17 -22 11 -13 10 z',
  antennae: 'M7 17 Q13 24 14 29 a4.5 4.5 0 1 1 -2.6 0.8 Q10 24 4 19 z',
  frill: 'M4 20 L-2 33 L-8 26 L-18 32 L-19 22 L-29 22 L-23 13 L-30 6 L-16 2 z',
  whiskers: 'M21 6 Q27 27 2 35 Q19 24 15 12 z',
  scarf: 'M-10 22 Q-27 19 -27 -1 L-12 -1 z',
};

export function headPicture(
  { colour, crest, marking }: Skin,
  expression: Expression,
  radius: number,
): Picture {
  return {
    bounds: around(Math.ceil(radius * 2.05)),
    paint(pen) {
      pen.scale(radius / DRAWN_RADIUS, radius / DRAWN_RADIUS);
      mirrored(pen, () => stroke(pen, CRESTS[crest], css(INK), 4));
      mirrored(pen, () =>
        fill(pen, CRESTS[crest], css(crest === 'ears' ? brighten(colour, 0.1) : marking.colour)),
      );
      const shades = [brighten(colour, 0.1), brighten(colour, 0.05), colour, shadeOf(colour, 0.1)];
      const dome = withStops(
        pen.createRadialGradient(6, 0, 0, 3, 0, 24),
        shades.map((shade) => css(shade)),
      );
      edged(pen, SKULL, dome, css(INK), 2.3);
      mirrored(pen, () => {
        fill(pen, oval(20, 3.6, 1.4, 1, 0.5), css(INK, 0.7));
        paintEye(pen, expression, css(shadeOf(colour, 0.08)));
      });
    },
  };
}

/** For a head of the given radius. */
export function pupilPicture(radius: number): Picture {
  const size = radius * EYE.pupil;
  return {
    bounds: around(Math.ceil(size)),
    paint(pen) {
      fill(pen, oval(0, 0, size), css(INK));
      fill(pen, oval(size * 0.3, -size * 0.4, size * 0.32), css(WHITE));
    },
  };
}

/** It starts at the middle of the head, so stretching it flicks it out. */
export function tonguePicture(radius: number): Picture {
  return {
    bounds: { x: 0, y: -radius / 2, width: radius * 2.4, height: radius },
    paint(pen) {
      pen.scale(radius / DRAWN_RADIUS, radius / DRAWN_RADIUS);
      const fork = 'M6 0 H36 L43 -4 M36 0 L43 4';
      stroke(pen, fork, css(INK), 5.5);
      stroke(pen, fork, css(TONGUE), 2.8);
    },
  };
}

/** The loose end of the player's scarf. It hangs to the right from (0, 0). */
export function scarfPicture(radius: number): Picture {
  return {
    bounds: { x: -radius / 4, y: -radius * 0.6, width: radius * 2.1, height: radius * 1.2 },
    paint(pen) {
      pen.scale(radius / DRAWN_RADIUS, radius / DRAWN_RADIUS);
      edged(pen, 'M0 -3 Q9 -8 17 -4 T32 -6 L27 0 L32 6 Q24 9 16 4 T0 3 z', css(WHITE), css(INK), 1.8);
    },
  };
}

function paintEye(pen: Pen, expression: Expression, lid: string): void {
  const [x, y, size] = [EYE.ahead * DRAWN_RADIUS, EYE.aside * DRAWN_RADIUS, EYE.radius * DRAWN_RADIUS];
  const ball = oval(x, y, size);
  edged(pen, ball, expression === 'blink' ? lid : css(WHITE), css(INK), 1.2);
  if (expression === 'blink') stroke(pen, `M${x} ${y - size} q5 ${size} 0 ${size * 2}`, css(INK), 1.6);
  if (expression !== 'fierce') return;
  const brow = `M${x + 2} ${y - size} L${x - size} ${y + size * 0.8}`;
  within(pen, ball, () => fill(pen, `${brow} V0 z`, lid));
  stroke(pen, brow, css(INK), 2.8);
}

function mirrored(pen: Pen, draw: () => void): void {
  for (const side of SIDES)
    isolated(pen, () => {
      pen.scale(1, side);
      draw();
    });
}
