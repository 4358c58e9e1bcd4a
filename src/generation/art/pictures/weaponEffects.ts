import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { around, edged, fill, glow, oval, placed, star, TURN, union, withStops } from '../brush';
import { brighten, css, oklch, WHITE, type Colour } from '../colour';
import { DANGER, ENERGY } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME } from './parts';

// Every picture here is centred on (0, 0), and flies to the right.

const FIRE = oklch(0.74, 0.19, 50);
const SMOKE = oklch(0.66, 0.035, 290);

/** A blast is a ring of billows, which spreads, cools and thins. The radii are in pixels. */
const BLASTS: readonly { ring: number; billow: number; core: number; outer: Colour; inner: Colour }[] = [
  { ring: 26, billow: 18, core: 68, outer: FIRE, inner: FLAME },
  { ring: 62, billow: 31, core: 62, outer: FIRE, inner: FLAME },
  { ring: 76, billow: 22, core: 0, outer: SMOKE, inner: FIRE },
  { ring: 88, billow: 11, core: 0, outer: SMOKE, inner: brighten(SMOKE, 0.16) },
];
const BILLOWS = 11;

/** Each line's height, and where it begins and ends. */
const STREAKS = [
  [-15, -22, 26],
  [-7, -40, 34],
  [1, -28, 40],
  [9, -38, 30],
  [16, -14, 24],
] as const;

/** All four frames have the same bounds. */
export function blastPicture(frame: 0 | 1 | 2 | 3): Picture {
  const { ring, billow, core, outer, inner } = at(BLASTS, frame);
  const billows = (inset: number, scale: number): Path2D => {
    const random = stream('blast', 'art', 'billows');
    return union(
      range(BILLOWS).flatMap((index) => {
        const angle = ((index + random.between(-0.2, 0.2)) / BILLOWS) * TURN;
        const [reach, size] = [
          ring * random.between(0.86, 1.06) - inset,
          billow * scale * random.between(0.72, 1.15),
        ];
        const puff = (turn: number, radius: number): Path2D =>
          oval(Math.cos(turn) * reach, Math.sin(turn) * reach, radius);
        return [puff(angle, size), puff(angle + (billow / ring) * 0.8, size * 0.62)];
      }),
    );
  };
  return {
    bounds: around(108),
    paint(pen) {
      if (core > 0) glow(pen, { x: 0, y: 0 }, 108, outer, 0.9);
      fill(pen, billows(0, 1), css(outer, 0.8));
      if (core > 0) fill(pen, oval(0, 0, ring), css(outer));
      fill(pen, billows(billow * 0.36, 0.62), css(inner));
      if (core > 0) paintCore(pen, core);
    },
  };
}

function paintCore(pen: Pen, radius: number): void {
  edged(pen, star(9, radius * 0.48, radius), css(FLAME), css(DANGER), 3);
  fill(pen, placed(star(9, radius * 0.26, radius * 0.5), 0, 0, 0.35), css(brighten(FLAME, 0.07)));
}

export function streakPicture(): Picture {
  return {
    bounds: around(42, 19),
    paint(pen) {
      const paint = withStops(pen.createLinearGradient(-40, 0, 40, 0), [
        css(ENERGY, 0.2),
        css(ENERGY, 0.85),
        css(WHITE),
      ]);
      for (const [y, tail, head] of STREAKS)
        fill(pen, `M${tail} ${y} L${head} ${y - 1.8} q3 1.8 0 3.6 z`, paint);
    },
  };
}
