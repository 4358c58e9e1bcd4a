import { at, range } from '../../../engine/core/lists';
import {
  around,
  bar,
  edged,
  fill,
  glow,
  oval,
  placed,
  rounded,
  star,
  stroke,
  TURN,
  union,
  withStops,
} from '../brush';
import { brighten, css, oklch, WHITE, type Colour } from '../colour';
import { healthColour, INK } from '../gameplayColours';
import type { Picture } from '../picture';

const ORIGIN = { x: 0, y: 0 };
const DUST_SHADE = oklch(0.86, 0.025, 280);
const EMPTY_PIP = oklch(0.4, 0.03, 285);

const RAYS = { count: 11, radius: 80 };

const PIP = { widest: 7, height: 4, gap: 1 };
const WIDEST_HEALTH_BAR = 48;

/** A cloud of dust. */
export function puffPicture(): Picture {
  return {
    bounds: around(12),
    paint(pen) {
      fill(pen, union([oval(-5, 2, 6), oval(5, 2.5, 6), oval(0, -2, 7.5), oval(0, 4, 6)]), css(DUST_SHADE));
      fill(pen, union([oval(-5.5, 0.5, 5), oval(4.5, 1, 5), oval(0, -3, 6.5)]), css(WHITE));
    },
  };
}

export function sparkPicture(colour: Colour): Picture {
  return {
    bounds: around(8),
    paint(pen) {
      fill(pen, 'M0 -8 Q1.5 -1.5 8 0 Q1.5 1.5 0 8 Q-1.5 1.5 -8 0 Q-1.5 -1.5 0 -8', css(colour));
      fill(pen, oval(0, 0, 1.8), css(WHITE));
    },
  };
}

export function confettiPicture(colour: Colour): Picture {
  return {
    bounds: around(7, 5),
    paint: (pen) => edged(pen, rounded(-5, -2.5, 10, 5, 1), css(colour), css(INK), 1),
  };
}

/** A sunburst, for a triumph. */
export function raysPicture(colour: Colour): Picture {
  return {
    bounds: around(RAYS.radius),
    paint(pen) {
      const ray = `M0 0 L${RAYS.radius} -13 v26 z`;
      const rays = range(RAYS.count).map((index) => placed(ray, 0, 0, (index * TURN) / RAYS.count));
      const light = [css(WHITE), css(colour, 0.75), css(colour, 0)];
      fill(pen, union(rays), withStops(pen.createRadialGradient(0, 0, 0, 0, 0, RAYS.radius), light));
    },
  };
}

export function glowPicture(colour: Colour, radius: number): Picture {
  return { bounds: around(Math.ceil(radius)), paint: (pen) => glow(pen, ORIGIN, radius, colour, 0.7) };
}

/** A shock wave, 30 px in radius. */
export function ringPicture(colour: Colour): Picture {
  return {
    bounds: around(32),
    paint(pen) {
      stroke(pen, oval(0, 0, 27), css(colour, 0.3), 8);
      stroke(pen, oval(0, 0, 30), css(brighten(colour, 0.08)), 3);
    },
  };
}

/** Where a creature meets the floor. */
export function shadowPicture(): Picture {
  return {
    bounds: around(22, 4),
    paint(pen) {
      fill(pen, oval(0, 0, 22, 4), css(INK, 0.18));
      fill(pen, oval(0, 0, 16, 2.8), css(INK, 0.24));
    },
  };
}

/** A quest arrow that points right. */
export function markerPicture(colour: Colour): Picture {
  return {
    bounds: around(17),
    paint(pen) {
      const arrow = 'M13 0 L-11 -12 L-5 0 L-11 12 z';
      stroke(pen, arrow, css(INK), 7);
      edged(pen, arrow, css(colour), css(WHITE), 1.5);
      fill(pen, 'M13 0 L-5 0 L-11 12 z', css(brighten(colour, -0.12)));
    },
  };
}

/** One pip for each point of health, so that it can be read without telling red from green. */
export function healthBarPicture(health: number, max: number): Picture {
  const pitch = Math.max(2, Math.min(PIP.widest, Math.floor(WIDEST_HEALTH_BAR / max)));
  const width = pitch * max - PIP.gap;
  const [left, top] = [-Math.round(width / 2), -PIP.height / 2];
  return {
    bounds: around(2 - left, 2 - top),
    paint(pen) {
      fill(pen, rounded(left - 2, top - 2, width + 4, PIP.height + 4, 2), css(INK));
      for (const pip of range(max)) {
        const colour = pip < health ? healthColour(health / max) : EMPTY_PIP;
        bar(pen, left + pip * pitch, top, pitch - PIP.gap, PIP.height, css(colour));
      }
    },
  };
}

const SLASH_EDGE = oklch(0.85, 0.11, 235);

/** The swing opens above, is full at its middle and trails away below. Angles are in radians from the right. */
const SLASHES = [
  { from: -1.35, to: 0.55, reach: 64, thickness: 17, alpha: 1 },
  { from: -1.3, to: 1.25, reach: 75, thickness: 24, alpha: 1 },
  { from: -0.5, to: 1.35, reach: 76, thickness: 8, alpha: 0.65 },
];
const SLASH_FLATNESS = 0.52;
const SLASH_STEPS = 24;

/** The arc of a swing to the right. (0, 0) is the striker's centre. */
export function slashPicture(frame: 0 | 1 | 2): Picture {
  const { from, to, reach, thickness, alpha } = at(SLASHES, frame);
  return {
    bounds: { x: 0, y: -42, width: 80, height: 84 },
    paint(pen) {
      const crescent = new Path2D();
      const steps = range(SLASH_STEPS + 1).map((step) => step / SLASH_STEPS);
      const trace = (along: number, inset: number): void => {
        const angle = from + (to - from) * along;
        const pullBack = inset * Math.sin(along * Math.PI);
        crescent.lineTo(Math.cos(angle) * reach - pullBack, Math.sin(angle) * reach * SLASH_FLATNESS);
      };
      for (const along of steps) trace(along, 0);
      for (const along of steps.toReversed()) trace(along, thickness);
      const stops = [css(SLASH_EDGE, alpha * 0.6), css(WHITE, alpha), css(WHITE, alpha)];
      edged(
        pen,
        crescent,
        withStops(pen.createLinearGradient(20, 0, reach, 0), stops),
        css(SLASH_EDGE, alpha * 0.4),
        2,
      );
    },
  };
}

/** The star of a blow. */
export function impactPicture(colour: Colour): Picture {
  return {
    bounds: around(24),
    paint(pen) {
      edged(pen, placed(star(7, 7, 21), 0, 0, 0.3, 0.8, 1), css(colour), css(INK), 1.2);
      fill(pen, placed(star(7, 4, 12), 0, 0, 0.3, 0.8, 1), css(WHITE));
    },
  };
}
