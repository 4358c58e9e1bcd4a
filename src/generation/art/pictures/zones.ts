import { range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import type { ItemKind, ZoneKind } from '../../../engine/world';
import { around, bar, edged, fade, fill, glow, moved, oval, rounded, stroke } from '../brush';
import { brighten, css, oklch, WHITE } from '../colour';
import { INK, ZONE_COLOURS } from '../gameplayColours';
import type { Picture } from '../picture';

/** Glyphs are solid: at this size thin lines are noise. */
const ITEM_GLYPHS: Readonly<Record<ItemKind, string>> = {
  strength: 'M7 -7 v4 l-6 6 2 2 -2 2 -2.5 -2.5 -3 3 -3 -3 3 -3 -2.5 -2.5 2 -2 2 2 6 -6 z',
  defence: 'M0 -7.5 l6.5 2.5 v5 q0 5 -6.5 8 q-6.5 -3 -6.5 -8 v-5 z',
  speed: 'M-7 -6 l7.5 6 -7.5 6 z M0 -6 l7.5 6 -7.5 6 z',
  health: 'M0 7 C-13 -2 -4 -11 0 -3.5 C4 -11 13 -2 0 7 z',
};

const ZONE_GLYPHS: Readonly<Record<ZoneKind, string>> = {
  visit: 'M-8 -11 h3 l15 6.5 -15 6.5 v9 h-3 z',
  deliver: 'M-3 -11 h6 v7 h6 l-9 9 -9 -9 h6 z M-10 7 h20 v3.5 h-20 z',
  exit: 'M-8 11 v-14 a8 8 0 0 1 16 0 v14 z M2 2 a2 2 0 0 0 4 0 a2 2 0 0 0 -4 0 z',
};

const ITEM_SIDE = 20;
const EDGE = 2;
const BEAM_HEIGHT = 110;
const ZONE_GLOW = 44;

/** (0, 0) is its centre. */
export function itemPicture(kind: ItemKind): Picture {
  const half = ITEM_SIDE / 2;
  return {
    bounds: around(half + EDGE),
    paint(pen) {
      edged(pen, rounded(-half, -half, ITEM_SIDE, ITEM_SIDE, 2), css(WHITE), css(INK), EDGE);
      fill(pen, ITEM_GLYPHS[kind], css(INK));
    },
  };
}

/** A block-sized square under a beam of light. (0, 0) is on the floor. */
export function zonePicture(kind: ZoneKind): Picture {
  const [colour, half, top] = [ZONE_COLOURS[kind], BLOCK / 2, -BLOCK - BEAM_HEIGHT];
  return {
    bounds: { x: -ZONE_GLOW, y: top, width: ZONE_GLOW * 2, height: -top - half + ZONE_GLOW },
    paint(pen) {
      const beam = fade(
        pen,
        top,
        -BLOCK,
        [0, 0.12, 0.45].map((alpha) => css(colour, alpha)),
      );
      bar(pen, -half, top, BLOCK, BEAM_HEIGHT + 4, beam);
      bar(pen, -half / 2, top, half, BEAM_HEIGHT, beam);
      glow(pen, { x: 0, y: -half }, ZONE_GLOW, colour, 0.6);
      const random = stream(kind, 'art', 'beam');
      for (const mote of range(6)) {
        fill(pen, oval(random.between(-15, 15), -BLOCK - 8 - mote * 13, 1.2), css(WHITE, 0.9 - mote * 0.13));
      }
      moved(pen, 0, -half, () => {
        const frame = rounded(3 - half, 3 - half, BLOCK - 6, BLOCK - 6, 2);
        const inside = fade(
          pen,
          -half,
          half,
          [0.2, 0.36].map((lightness) => css(oklch(lightness, 0.08, colour.hue))),
        );
        edged(pen, frame, inside, css(INK), 3.5);
        stroke(pen, frame, css(colour), 3);
        fill(pen, ZONE_GLYPHS[kind], css(brighten(colour, 0.1)));
      });
    },
  };
}
