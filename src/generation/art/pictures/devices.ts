import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, rounded, stroke } from '../brush';
import { brighten, css, oklch, WHITE } from '../colour';
import { INK } from '../gameplayColours';
import type { Look } from '../look';
import type { Picture } from '../picture';
import { materialOf } from '../terrain/rock';

/** The pieces of a crumbling block, with daylight between them and the lowest already slipping. */
const FRAGMENTS = [
  'M-18 -39 H-3 l-3 8 4 7 -7 4 -9 -3 z',
  'M0 -39 H18 v13 l-8 3 -9 -2 -4 -6 z',
  'M-18 -20 l9 3 4 7 -4 7 -6 -1 -3 -5 z',
  'M-6 -18 l6 -3.5 9 2 -2 9 -4 8 -8 0 3 -7.5 z',
  'M12 -20.5 l6 -2 v13 l-4 6 -7 0 3 -7 z',
];

const SPRING_PAD = oklch(0.74, 0.19, 350);
const SPRING_STEEL = oklch(0.88, 0.02, 260);
const SPRING_HEIGHT = { resting: 18, stretched: 36 };
const COILS = 3;

/** (0, 0) is the middle of its bottom edge. */
export function crumblingPicture(look: Look): Picture {
  return {
    bounds: { x: -BLOCK / 2 - 1, y: -BLOCK - 2, width: BLOCK + 2, height: BLOCK + 3 },
    paint(pen) {
      const { lit, shaded, plank } = materialOf(look);
      const stone = fade(pen, -BLOCK, 0, [css(brighten(lit, 0.1)), css(lit), css(shaded)]);
      for (const fragment of FRAGMENTS) stroke(pen, fragment, css(look.palette.ink), 4);
      for (const fragment of FRAGMENTS) fill(pen, fragment, stone);
      fill(pen, 'M-18 -39 H-3 l-1.5 4 H-18 z M0 -39 H18 v4 H-1.5 z', css(plank.top));
    },
  };
}

/** (0, 0) is on the floor. Both states have the same bounds. */
export function springPicture(stretched: boolean): Picture {
  const top = -(stretched ? SPRING_HEIGHT.stretched : SPRING_HEIGHT.resting);
  return {
    bounds: { x: -BLOCK / 2, y: -BLOCK, width: BLOCK, height: BLOCK + 2 },
    paint(pen) {
      const rise = (top + 10) / COILS / 2;
      const coil = `M-8 -4 ${`l16 ${rise} -16 ${rise} `.repeat(COILS)}`;
      stroke(pen, coil, css(INK), 5);
      stroke(pen, coil, css(SPRING_STEEL), 2);
      edged(pen, rounded(-13, -4, 26, 4, 1), css(brighten(SPRING_STEEL, -0.25)), css(INK), 1.5);
      edged(pen, rounded(-17, top, 34, 7, [5, 5, 2, 2]), css(SPRING_PAD), css(INK), 2);
      bar(pen, -12, top + 1, 24, 2, css(WHITE, 0.7));
    },
  };
}
