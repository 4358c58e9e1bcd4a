import { range } from '../../../engine/core/lists';
import { around, edged, fade, fill, oval, placed, stroke, TURN, union, within } from '../brush';
import { css, oklch, WHITE } from '../colour';
import { INK, SWITCH_COLOUR } from '../gameplayColours';
import type { Picture } from '../picture';
import { FLAME, paintPart } from './parts';

type Shape = Path2D | string;

export interface Emblem {
  hue: number;
  /** Solid shapes within 22 px of the middle: the gold one lies behind the white one. */
  glyph: () => { gold: Shape; white: Shape };
}

export const SWORD = 'M0 -22 l4.5 6 v21 h5.5 v4.5 h-7.5 v9 h-5 v-9 h-7.5 v-4.5 h5.5 v-21 z';
export const PLUS = 'M-2.5 -7.5 h5 v5 h5 v5 h-5 v5 h-5 v-5 h-5 v-5 h5 z';

const RADIUS = 32;
const FIELD_RADIUS = 25.5;
const RAYS = 12;

/** A medal: a glyph on enamel, in a gold rim. (0, 0) is its centre. */
export function boonPicture({ hue, glyph }: Emblem): Picture {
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
