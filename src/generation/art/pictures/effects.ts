import { range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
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
import { DANGER, healthColour, INK } from '../gameplayColours';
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

/** One block of the column down which something will fall. It hangs from (0, 0). */
export function shaftPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: { x: -half - 2, y: 0, width: width + 4, height: BLOCK },
    paint(pen) {
      bar(pen, -half, 0, width, BLOCK, css(DANGER, 0.3));
      for (const x of [-half - 2, half]) bar(pen, x, 0, 2, BLOCK, css(brighten(DANGER, 0.1)));
    },
  };
}
