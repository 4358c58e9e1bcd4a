// The parts of the serpent's body at their largest. Each faces right, with its back up.
import { around, edged, fade, fill, oval, stroke } from '../brush';
import { brighten, css, shadeOf, WHITE, type Colour } from '../colour';
import { DANGER, INK } from '../gameplayColours';
import type { Picture } from '../picture';
import { BONE, FLAME } from './colours';

export const SEGMENT_RADIUS = 25;

/** Laid under all the segments, these make one outline. */
export function outlinePicture(radius: number): Picture {
  return {
    bounds: around(radius + 1),
    paint: (pen) => fill(pen, oval(0, 0, radius), css(INK)),
  };
}

/** It is never turned, so that the light always comes from above. */
export function segmentPicture(colour: Colour, shownRadius: number): Picture {
  const radius = SEGMENT_RADIUS;
  return {
    bounds: around(shownRadius + 1),
    paint(pen) {
      pen.scale(shownRadius / radius, shownRadius / radius);
      const shades = [brighten(colour, 0.12), colour, shadeOf(colour, 0.17)].map((shade) => css(shade));
      fill(pen, oval(0, 0, radius), css(shadeOf(colour, 0.27)));
      fill(pen, oval(0, 0, radius - 1.5), fade(pen, -radius, radius, shades));
      stroke(pen, 'M-11 -15 Q0 -22 11 -15', css(WHITE, 0.3), 3);
    },
  };
}

export function bellyPicture(): Picture {
  return {
    bounds: around(14, 9),
    paint: (pen) => edged(pen, oval(0, 0, 11.5, 6.5), css(BONE), css(brighten(BONE, -0.4), 0.8), 1.2),
  };
}

/** (0, 0) is the middle of its segment. */
export function spinePicture(): Picture {
  return {
    bounds: { x: -26, y: -54, width: 44, height: 44 },
    paint(pen) {
      edged(pen, 'M13 -18 Q6 -40 -20 -49 Q-9 -34 -13 -18 z', css(BONE), css(INK), 2.5);
      fill(pen, 'M-1 -18 Q-2 -37 -20 -49 Q-9 -34 -13 -18 z', css(brighten(BONE, -0.14)));
    },
  };
}

export function tailPicture(): Picture {
  return {
    bounds: { x: -52, y: -28, width: 58, height: 56 },
    paint(pen) {
      edged(
        pen,
        'M2 0 Q-14 -22 -46 -23 Q-33 -13 -30 -6 L-47 0 L-30 6 Q-33 13 -46 23 Q-14 22 2 0',
        css(BONE),
        css(INK),
        2.5,
      );
      stroke(pen, 'M-4 0 L-28 -14 M-4 0 L-32 0 M-4 0 L-28 14', css(brighten(BONE, -0.22)), 2);
    },
  };
}

/** Wraps a segment that hurts, and streams out behind it. */
export function flamePicture(): Picture {
  return {
    bounds: { x: -66, y: -44, width: 104, height: 88 },
    paint(pen) {
      const tongues =
        'M33 0 Q30 -32 -8 -34 L-44 -40 L-30 -22 L-62 -14 L-38 0 L-60 17 L-30 22 L-42 39 L-8 34 Q30 32 33 0';
      edged(pen, tongues, css(FLAME), css(DANGER, 0.8), 2);
    },
  };
}
