import type { BoonKind } from '../../../engine/core/boons';
import { range } from '../../../engine/core/lists';
import { around, edged, fade, fill, oval, placed, star, stroke, TURN, union, within } from '../brush';
import { css, oklch, WHITE } from '../colour';
import { INK, SWITCH_COLOUR } from '../gameplayColours';
import type { Picture } from '../picture';
import { FLAME, HEART_SHAPE, paintPart } from './parts';

type Shape = Path2D | string;

interface Emblem {
  hue: number;
  /** Solid shapes within 22 px of the middle: the gold one lies behind the white one. */
  glyph: () => { gold: Shape; white: Shape };
}

const SWORD = 'M0 -22 l4.5 6 v21 h5.5 v4.5 h-7.5 v9 h-5 v-9 h-7.5 v-4.5 h5.5 v-21 z';
const CHEVRON = 'M0 -9 l15 12 v8 l-15 -11 -15 11 v-8 z';
const PLUS = 'M-2.5 -7.5 h5 v5 h5 v5 h-5 v5 h-5 v-5 h-5 v-5 h5 z';
const CREST = 'M7 14 Q14 7 11 -4 Q21 3 20 14 z';
const GUST = 'M-3 -7 Q10 -13 20 2 Q20 -20 1 -20 Q-8 -19 -10 -10 z';

const EMBLEMS: Readonly<Record<BoonKind, Emblem>> = {
  doubleJump: {
    hue: 245,
    glyph: () => ({ gold: placed(CHEVRON, 0, 7, 0, 0.9), white: placed(CHEVRON, 0, -10) }),
  },
  cuttingDash: {
    hue: 205,
    glyph: () => ({
      gold: 'M-17 -13 l21 -2 v6 z M-17 13 l21 2 v-6 z',
      white: placed(SWORD, 1, 0, TURN / 4),
    }),
  },
  shockwave: {
    hue: 280,
    glyph: () => ({
      gold: union([placed(CREST, 0, -1), placed(CREST, 0, -1, 0, -1)]),
      white: 'M-4.5 -19 h9 v17 h5.5 l-10 16 -10 -16 h5.5 z',
    }),
  },
  boomerang: {
    hue: 165,
    glyph: () => ({
      gold: 'M-20 0 l9 -7 v4.5 h9 v5 h-9 v4.5 z',
      white: 'M-5 -19 Q11 -15 19 0 Q11 15 -5 19 Q-10 16 -6 12 Q3 8 7 0 Q3 -8 -6 -12 Q-10 -16 -5 -19 z',
    }),
  },
  glide: {
    hue: 225,
    glyph: () => ({
      gold: 'M-16 0 h4.5 l11.5 11 11.5 -11 h4.5 l-12 13 v6 h-8 v-6 z',
      white: 'M-20 0 a20 19 0 0 1 40 0 q-6.7 -6 -13.3 0 q-6.7 -6 -13.4 0 q-6.6 -6 -13.3 0 z',
    }),
  },
  riposte: {
    hue: 325,
    glyph: () => ({ gold: placed(SWORD, 0, 0, -TURN / 8), white: placed(SWORD, 0, 0, TURN / 8) }),
  },
  harvest: {
    hue: 140,
    glyph: () => ({
      gold: 'M-2 0 h4 v13 Q6 4 17 6 Q14 18 2 18 v3 h-4 v-3 Q-14 18 -17 6 Q-6 4 -2 13 z',
      white: placed(HEART_SHAPE, 0, -7, 0, 1.05),
    }),
  },
  thorns: { hue: 350, glyph: () => ({ gold: star(8, 11, 23), white: placed(HEART_SHAPE, 0, 1, 0, 0.85) }) },
  sunblade: {
    hue: 50,
    glyph: () => ({ gold: placed(star(12, 12.5, 18), 0, -3), white: placed(SWORD, 0, 1) }),
  },
  whirlwind: {
    hue: 185,
    glyph: () => ({
      gold: oval(0, 0, 4.5),
      white: union(range(3).map((gust) => placed(GUST, 0, 0, (gust * TURN) / 3))),
    }),
  },
  powderKeg: {
    hue: 30,
    glyph: () => ({
      gold: placed(star(7, 4.5, 10), 9.5, -10.5),
      white: union([oval(-4, 5, 13), placed('M-4 -4 h8 v8 h-8 z', 4.5, -5, 0.7)]),
    }),
  },
  bubble: {
    hue: 260,
    glyph: () => ({
      gold: 'M-20 0 a20 20 0 0 1 40 0 a20 20 0 0 1 -40 0 M-16 0 a16 16 0 0 0 32 0 a16 16 0 0 0 -32 0',
      white: 'M0 -12 l10 4 v7 q0 9 -10 13.5 q-10 -4.5 -10 -13.5 v-7 z',
    }),
  },
  stomp: {
    hue: 305,
    glyph: () => ({
      gold: 'M-20 5 l10 4 h20 l10 -4 -5 8 2 3 -9 -1 -2 6 -6 -4 -6 4 -2 -6 -9 1 2 -3 z',
      white: 'M-11 -18 h14 v12 Q15 -5 15 3 v5 h-15 l-2 -2 v2 h-9 z',
    }),
  },
  might: { hue: 20, glyph: () => ({ gold: placed(PLUS, -9, -10), white: placed(SWORD, 2, 1, TURN / 8) }) },
  vigour: {
    hue: 5,
    glyph: () => ({ gold: placed(PLUS, 0, -13.5), white: placed(HEART_SHAPE, 0, 6, 0, 1.3) }),
  },
};

const RADIUS = 32;
const FIELD_RADIUS = 25.5;
const RAYS = 12;

/** A medal: a glyph on enamel, in a gold rim. (0, 0) is its centre. */
export function boonPicture(kind: BoonKind): Picture {
  const { hue, glyph } = EMBLEMS[kind];
  return {
    bounds: around(RADIUS),
    paint(pen) {
      const field = oval(0, 0, FIELD_RADIUS);
      const enamel = fade(pen, -FIELD_RADIUS, FIELD_RADIUS, [
        css(oklch(0.58, 0.18, hue)),
        css(oklch(0.36, 0.14, hue - 12)),
      ]);
      paintPart(pen, oval(0, 0, RADIUS - 2), SWITCH_COLOUR, [-RADIUS, RADIUS], 2);
      stroke(pen, 'M-26 -11 A28.2 28.2 0 0 1 -6 -27.6', css(WHITE, 0.8), 1.4);
      edged(pen, field, enamel, css(INK), 1.3);
      const rays = range(RAYS).map((ray) => placed('M0 0 l-4 -30 h8 z', 0, 0, (ray * TURN) / RAYS));
      within(pen, field, () => fill(pen, union(rays), css(WHITE, 0.07)));
      const { gold, white } = glyph();
      edged(pen, gold, css(FLAME), css(INK), 1.6);
      edged(pen, white, css(WHITE), css(INK), 1.6);
    },
  };
}
