import { SIDES } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fill, glow, moved, oval, placed, rounded, stroke } from '../brush';
import { brighten, css, oklch, shadeOf, WHITE } from '../colour';
import { INK, SWITCH_COLOUR } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME, IRON, paintGlint, paintPart, standing, STEEL, WOOD } from './parts';

// Every picture here has (0, 0) at the middle of its bottom edge.

/** Each stage of wear adds its own splits to those before. */
const SPLITS = [
  'M-1 -21 l-5 -6 1 -5 -5 -6 M-1 -21 l8 -3 3 -6 7 -3 M-1 -21 l4 7 -3 5 3 7 M-1 -21 l-7 4 -4 -2 -6 5',
  'M7 -24 l5 6 6 1 M-8 -17 l-1 7 -6 6 M-6 -27 l-7 -1 -5 -3 M3 -14 l7 3 4 7',
  'M-5 -32 l8 -1 4 -5 M3 -33 l7 3 M12 -18 l-2 7 M-9 -10 l9 1 M-13 -28 l1 9',
];
const HOLE = 'M-4 -3 l5 -1.5 3.5 3.5 -2 4.5 -5.5 0 z';

const GATE_BARS = [-12, 0, 12];
const KEYHOLE = 'M-1.6 0 a3.4 3.4 0 1 1 3.2 0 l1.4 6 h-6 z';
const LEVER_THROW = 0.62;

const VAULT_STEEL = oklch(0.68, 0.055, 245);
const VAULT_TILES = [
  oklch(0.95, 0.03, 85),
  oklch(0.82, 0.14, 70),
  oklch(0.72, 0.18, 40),
  oklch(0.89, 0.16, 95),
];

export function cratePicture(): Picture {
  return {
    bounds: standing(19, 36),
    paint(pen) {
      const [seam, span] = [css(shadeOf(WOOD, 0.34)), [-33, 0] as const];
      paintPart(pen, rounded(-15, -32, 30, 31, 1), shadeOf(WOOD, 0.15), span, 2);
      for (const x of [-6, 0, 6]) bar(pen, x - 0.5, -32, 1, 31, seam);
      paintPart(pen, 'M-13 -9 L9 -29 h4 v5 L-9 -4 h-4 z', WOOD, span, 1);
      for (const side of SIDES) paintPart(pen, rounded(side * 13 - 2.5, -32, 5, 31, 0), WOOD, span, 1);
      for (const top of [-33, -6]) {
        paintPart(pen, rounded(-17, top, 34, 5.5, 1), brighten(WOOD, 0.05), span, 1.5);
        for (const side of SIDES) fill(pen, oval(side * 13, top + 2.8, 1.1), css(INK));
      }
    },
  };
}

/** To be laid over one block of stone. */
export function crackPicture(wear: 0 | 1 | 2): Picture {
  return {
    bounds: standing(BLOCK / 2, BLOCK, 0),
    paint(pen) {
      const splits = SPLITS.slice(0, wear + 1).join(' ');
      const [block, heart] = [rounded(-18.5, -38.5, 37, 37, 4), { x: -1, y: -21 }];
      edged(pen, block, css(INK, 0.08 + wear * 0.04), css(INK, 0.3), 0.7);
      stroke(pen, placed(splits, 0.8, 1.2), css(WHITE, 0.65), 1.6);
      stroke(pen, splits, css(INK), 1.8 + wear * 0.3);
      edged(pen, placed(HOLE, heart.x, heart.y, 0, 0.8 + wear * 0.35), css(INK), css(INK), 1);
      glow(pen, heart, 13, FLAME, 0.45);
      paintGlint(pen, heart.x, heart.y, 4 + wear, FLAME);
    },
  };
}

/** One cell of a portcullis. Cells stack with no seam. */
export function gatePicture(part: 'foot' | 'bars'): Picture {
  return {
    bounds: standing(BLOCK / 2, BLOCK, 0),
    paint(pen) {
      for (const x of GATE_BARS) {
        bar(pen, x - 4, -BLOCK, 8, BLOCK, css(INK));
        bar(pen, x - 2.4, -BLOCK, 4.8, BLOCK, css(brighten(IRON, 0.12)));
        bar(pen, x - 2.4, -BLOCK, 2, BLOCK, css(STEEL));
      }
      paintPart(pen, rounded(-18, -25, 36, 6, 1), SWITCH_COLOUR, [-25, -19]);
      for (const x of GATE_BARS) fill(pen, oval(x, -22, 1.2), css(INK));
      if (part === 'bars') return;
      paintPart(pen, rounded(-18, -6, 36, 4.5, 1), brighten(IRON, 0.12), [-6, -1]);
      paintPart(pen, 'M0 -35 l10 3 v10 q0 8 -10 12 q-10 -4 -10 -12 v-10 z', SWITCH_COLOUR, [-35, -10], 2);
      fill(pen, placed(KEYHOLE, 0, -22.5), css(INK));
    },
  };
}

/** It leans left until it is pulled, and then its lamp is lit. */
export function leverPicture(pulled: boolean): Picture {
  return {
    bounds: standing(26, 40),
    paint(pen) {
      moved(pen, 0, -5, () => {
        pen.rotate(pulled ? LEVER_THROW : -LEVER_THROW);
        paintPart(pen, rounded(-1.8, -26, 3.6, 26, 1), STEEL, [-26, 0]);
        paintPart(pen, oval(0, -27, 5.5), SWITCH_COLOUR, [-33, -21]);
        fill(pen, oval(-1, -29, 1.7), css(WHITE));
      });
      paintPart(pen, rounded(-11, -13, 22, 12, [11, 11, 0, 0]), brighten(IRON, 0.1), [-13, 0]);
      paintPart(pen, rounded(-15, -3.5, 30, 3.5, 1), SWITCH_COLOUR, [-4, 0], 1.5);
      if (pulled) glow(pen, { x: 0, y: -9 }, 11, FLAME, 0.9);
      fill(pen, oval(0, -8.5, 2.4), css(pulled ? WHITE : INK));
    },
  };
}

export function platePicture(pressed: boolean): Picture {
  const top = pressed ? -7.5 : -13;
  return {
    bounds: standing(21, 15),
    paint(pen) {
      paintPart(pen, rounded(-13, top, 26, -top, [3, 3, 0, 0]), SWITCH_COLOUR, [top, 0]);
      if (!pressed) bar(pen, -10, top + 1, 20, 1.6, css(WHITE, 0.75));
      paintPart(pen, 'M-19 0 l2.5 -3.5 h33 l2.5 3.5 z', brighten(IRON, 0.12), [-4, 0], 1.5);
    },
  };
}

/** Both states have the same bounds, with room on the right for the open door. */
export function vaultPicture(open: boolean): Picture {
  return {
    bounds: standing(44, 62),
    paint(pen) {
      for (const side of SIDES) paintPart(pen, rounded(side * 19 - 5, -7, 10, 7, 2), IRON, [-7, 0]);
      paintPart(pen, rounded(-29, -59, 58, 54, 6), VAULT_STEEL, [-59, -5], 2.2);
      for (const side of SIDES) {
        for (const y of [-55, -9]) edged(pen, oval(side * 25, y, 1.6), css(SWITCH_COLOUR), css(INK), 0.7);
      }
      if (open) paintOpenDoor(pen);
      else paintShutDoor(pen);
    },
  };
}

function paintShutDoor(pen: Pen): void {
  paintPart(pen, rounded(-21, -53, 42, 42, 4), SWITCH_COLOUR, [-53, -11], 1.5);
  fill(pen, rounded(-18, -50, 36, 36, 3), css(INK));
  for (const tile of range(4)) {
    const [x, y] = [(tile % 2) * 17 - 16, Math.floor(tile / 2) * 17 - 48];
    paintPart(pen, rounded(x, y, 15, 15, 2.5), at(VAULT_TILES, tile), [y, y + 24], 0.5);
    // As many pips as the tile has doubled.
    for (const pip of range(tile + 1)) {
      const angle = ((pip + 0.125 * (tile + 1)) / (tile + 1)) * Math.PI * 2;
      const spread = tile === 0 ? 0 : 4;
      fill(pen, oval(x + 7.5 + Math.cos(angle) * spread, y + 7.5 + Math.sin(angle) * spread, 1.8), css(INK));
    }
  }
  for (const y of [-46, -26]) paintPart(pen, rounded(21, y, 4, 8, 1.5), STEEL, [y, y + 8], 1.2);
}

function paintOpenDoor(pen: Pen): void {
  edged(pen, rounded(-21, -53, 42, 42, 4), css(shadeOf(IRON, 0.26)), css(INK), 1.5);
  glow(pen, { x: 0, y: -28 }, 22, FLAME, 0.55);
  bar(pen, -21, -16, 42, 4, css(IRON));
  paintPart(pen, 'M22 -53 l15 -6 v54 l-15 -6 z', shadeOf(SWITCH_COLOUR, 0.12), [-59, -5]);
  paintPart(pen, rounded(37, -59, 4, 54, 1), SWITCH_COLOUR, [-59, -5], 1.5);
}
