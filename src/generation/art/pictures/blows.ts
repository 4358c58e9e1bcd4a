import { at, range } from '../../../engine/core/lists';
import { around, edged, fill, placed, star, withStops } from '../brush';
import { css, oklch, WHITE, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Picture } from '../picture';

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
