import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { around, edged, fill, glow, oval, placed, star, stroke, TURN, union, withStops } from '../brush';
import { brighten, css, oklch, WHITE, type Colour } from '../colour';
import { DANGER, ENERGY, INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME, paintGlint, paintPart } from './parts';

// Every picture here is centred on (0, 0), and flies to the right.

export type ShotKind = 'bolt' | 'wave' | 'spit';

const BOLT = 'M8 -5.5 a5.5 5.5 0 0 1 0 11 L-10 4.5 L-4 2.2 L-18 0 L-4 -2.2 L-10 -4.5 z';
const WAVE = 'M-19 17 Q-8 14 -10 5 L-4 8 Q-1 0 -7 -7 L0 -5 Q1 -12 -5 -17 Q17 -10 17 17 z';
const GLOB = 'M1 -7 a7 7 0 0 1 0 14 Q-5 7 -12 2 Q-8 1 -8 -1 L-11 -4 Q-4 -7 1 -7 z';

const SHOTS: Readonly<Record<ShotKind, Picture>> = {
  bolt: {
    bounds: around(22, 16),
    paint(pen) {
      glow(pen, { x: 5, y: 0 }, 16, ENERGY, 0.8);
      edged(pen, BOLT, css(ENERGY), css(INK), 1.3);
      fill(pen, 'M8 -3.2 a3.2 3.2 0 0 1 0 6.4 L-7 0 z', css(WHITE));
    },
  },
  wave: {
    bounds: around(22, 20),
    paint(pen) {
      paintPart(pen, WAVE, ENERGY, [-17, 17], 1.5);
      fill(pen, 'M3 17 Q11 2 2 -11 Q14 -3 14.5 17 z', css(WHITE));
    },
  },
  spit: {
    bounds: around(18, 14),
    paint(pen) {
      glow(pen, { x: 1, y: 0 }, 14, DANGER, 0.9);
      paintPart(pen, GLOB, DANGER, [-7, 7], 1.6);
      paintPart(pen, oval(-14.5, -1.5, 1.7), DANGER, [-4, 1], 1);
      fill(pen, oval(2.5, -1, 3.2), css(FLAME));
    },
  },
};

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

const BUBBLE_RADIUS = 30;

/** Each line's height, and where it begins and ends. */
const STREAKS = [
  [-15, -22, 26],
  [-7, -40, 34],
  [1, -28, 40],
  [9, -38, 30],
  [16, -14, 24],
] as const;

export function shotPicture(kind: ShotKind): Picture {
  return SHOTS[kind];
}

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
      edged(pen, billows(0, 1), css(outer), css(INK), 2.5);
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

export function bubblePicture(): Picture {
  return {
    bounds: around(BUBBLE_RADIUS + 3),
    paint(pen) {
      const skin = oval(0, 0, BUBBLE_RADIUS);
      const film = [0.02, 0.04, 0.12, 0.45].map((alpha) => css(ENERGY, alpha));
      fill(pen, skin, withStops(pen.createRadialGradient(0, 0, 0, 0, 0, BUBBLE_RADIUS), film));
      stroke(pen, skin, css(INK, 0.55), 4);
      stroke(pen, skin, css(brighten(ENERGY, 0.08)), 2);
      stroke(pen, 'M-24 -8 A25 25 0 0 1 -10 -23', css(WHITE, 0.9), 2.6);
      paintGlint(pen, 19, 19, 4);
    },
  };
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
