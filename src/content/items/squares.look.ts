import { ITEM_SIZE } from '../../engine/simulation/spawning';
import { around, edged, fill, rounded } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import type { ItemLook } from '../../objects/looks';

export const strengthItemLook: ItemLook = {
  picture: squareWith('M7 -7 v4 l-6 6 2 2 -2 2 -2.5 -2.5 -3 3 -3 -3 3 -3 -2.5 -2.5 2 -2 2 2 6 -6 z'),
};

export const defenceItemLook: ItemLook = {
  picture: squareWith('M0 -7.5 l6.5 2.5 v5 q0 5 -6.5 8 q-6.5 -3 -6.5 -8 v-5 z'),
};

export const healthItemLook: ItemLook = {
  picture: squareWith('M0 7 C-13 -2 -4 -11 0 -3.5 C4 -11 13 -2 0 7 z'),
};

export const speedItemLook: ItemLook = {
  picture: squareWith('M-7 -6 l7.5 6 -7.5 6 z M0 -6 l7.5 6 -7.5 6 z'),
};

/** (0, 0) is its centre. Glyphs are solid: at this size thin lines are noise. */
function squareWith(glyph: string): Picture {
  const [half, edge] = [ITEM_SIZE / 2, 2];
  return {
    bounds: around(half + edge),
    paint(pen) {
      edged(pen, rounded(-half, -half, ITEM_SIZE, ITEM_SIZE, 2), css(WHITE), css(INK), edge);
      fill(pen, glyph, css(INK));
    },
  };
}
