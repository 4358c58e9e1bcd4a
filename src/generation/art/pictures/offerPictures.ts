// Stands, price tags and doors, and the wares that have no look of their own.
import { SIDES } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { around, bar, edged, fade, fill, glow, oval, placed, rounded, stroke, within } from '../brush';
import { brighten, css, oklch, shadeOf } from '../colour';
import { DANGER, EMBER, INK, SWITCH_COLOUR } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { boonPicture } from './emblem';
import { emberPicture } from './firePictures';
import { labelPicture } from './label';
import { FLAME, fitted, IRON, paintAt, paintPart, paintSpar, standing, STEEL, WOOD } from './parts';
import { cratePicture } from './propPictures';
import { PAPER } from './villagePictures';

export const MARBLE = oklch(0.72, 0.035, 290);
const BASALT = oklch(0.34, 0.05, 340);
const OUT_OF_REACH = oklch(0.66, 0.02, 285);

/** The opening of a door, which stands on (0, 0). */
export const DOORWAY = { x: -36, y: -124, width: 72, height: 124 };

/** px from the floor to the middle of the medals on a door's arch. */
export const DOOR_CREST = 140;

/** A boon that is yet to be chosen. */
export const MYSTERY = boonPicture({
  hue: 305,
  glyph: () => ({
    gold: oval(0, 14.5, 4),
    white: 'M-12 -8 a12 11.5 0 1 1 19 9 q-3.5 2 -3.5 6 h-7 q0 -7 5 -10.5 a5.2 5.2 0 1 0 -6.5 -4.5 z',
  }),
});

/** A crate, with arrows that chase each other round it. */
export const RESTOCK: Picture = {
  bounds: around(26),
  paint(pen) {
    paintAt(pen, fitted(cratePicture(), 27), 0, 0);
    for (const turn of [0, Math.PI]) {
      paintSpar(pen, placed('M-19 -7 A20 20 0 0 1 13 -15.5', 0, 0, turn), PAPER, 2.6);
      edged(pen, placed('M20 -7 l-11 -3 8 -8 z', 0, 0, turn), css(PAPER), css(INK), 1.3);
    }
  },
};

/** A pedestal for a gift, or a table for what is on sale. It stands on (0, 0). */
export function standPicture(isForSale: boolean): Picture {
  return {
    bounds: standing(24, 31),
    paint(pen) {
      if (isForSale) {
        paintSpar(pen, 'M-13 -2 L11 -22 M13 -2 L-11 -22', shadeOf(WOOD, 0.14), 3.4);
        paintPart(pen, rounded(-20, -27, 40, 5, 1.5), WOOD, [-27, -22], 1.6);
        paintPart(pen, 'M-12 -27 h24 v10 l-12 5 -12 -5 z', oklch(0.56, 0.08, 205), [-27, -12], 1.2);
        return;
      }
      paintPart(pen, 'M-11 -5 q4 -9 1 -18 h20 q-3 9 1 18 z', shadeOf(MARBLE, 0.08), [-23, -5], 1.6);
      stroke(pen, 'M-4 -20 v13 M4 -20 v13', css(INK, 0.3), 1.4);
      paintPart(pen, rounded(-16, -6, 32, 6, [3, 3, 0, 0]), MARBLE, [-6, 0], 1.6);
      paintPart(pen, rounded(-16, -27, 32, 5, [1, 1, 4, 4]), MARBLE, [-27, -22], 1.6);
      bar(pen, -16, -27, 32, 1.8, css(SWITCH_COLOUR));
    },
  };
}

/** (0, 0) is the middle of its top edge. */
export function priceTagPicture(embers: number, isAffordable: boolean): Picture {
  const digits = labelPicture(String(embers), { size: 9, colour: isAffordable ? FLAME : OUT_OF_REACH });
  const half = digits.bounds.width / 2 + 10;
  return {
    bounds: { x: -half - 2, y: -2, width: 2 * half + 4, height: 22 },
    paint(pen) {
      edged(pen, rounded(-half, 0, 2 * half, 18, 5), css(INK), css(isAffordable ? EMBER : IRON), 1.2);
      paintAt(pen, digits, 6, 16);
      pen.globalAlpha = isAffordable ? 1 : 0.4;
      paintAt(pen, emberPicture(), 9 - half, 9);
    },
  };
}

function archOf(margin: number): Path2D {
  const { x, y, width, height } = DOORWAY;
  const radius = width / 2 + margin;
  return rounded(x - margin, y - margin, 2 * radius, height + margin, [radius, radius, 0, 0]);
}

/** An arch of stone round a view of what lies behind it. Without one it is a lair's. */
export function doorPicture(view: Picture | null): Picture {
  const stone = view ? MARBLE : BASALT;
  return {
    bounds: view ? standing(56, 144) : standing(76, 176),
    paint(pen) {
      if (!view) paintHorns(pen);
      paintPart(pen, archOf(14), stone, [-140, 30], 2);
      const joints = range(7).map((joint) => placed('M0 -36 v-14', 0, -88, ((joint - 3) * Math.PI) / 6));
      for (const joint of [...joints, 'M-50 -62 H50 M-50 -36 H50']) stroke(pen, joint, css(INK, 0.5), 1.3);
      for (const side of SIDES)
        paintPart(pen, rounded(side * 44 - 9, -11, 18, 11, [3, 3, 0, 0]), stone, [-11, 0]);
      within(pen, archOf(0), () => (view ? view.paint(pen) : paintMaw(pen)));
      stroke(pen, archOf(0), css(INK), 3);
      stroke(pen, archOf(-2), css(view ? FLAME : DANGER, 0.75), 1.4);
      if (!view) paintFangs(pen);
    },
  };
}

function paintHorns(pen: Pen): void {
  const horn =
    'M18 -130 Q52 -138 54 -172 Q80 -128 46 -102 z M48 -84 l22 -12 -20 30 z M48 -48 l18 -8 -17 24 z';
  for (const side of SIDES) paintPart(pen, placed(horn, 0, 0, 0, side, 1), shadeOf(PAPER, 0.2), [-172, -30]);
}

function paintMaw(pen: Pen): void {
  const { x, y, width, height } = DOORWAY;
  bar(pen, x, y, width, height, fade(pen, y, 0, [css(INK), css(INK), css(oklch(0.42, 0.17, 22))]));
  for (const side of SIDES) {
    glow(pen, { x: side * 15, y: -76 }, 20, DANGER, 0.8);
    fill(pen, placed('M6 -72 L25 -83 Q22 -69 6 -72 z', 0, 0, 0, side, 1), css(FLAME));
    fill(pen, oval(side * 16, -75, 1.2, 4), css(INK));
  }
}

function paintFangs(pen: Pen): void {
  for (const tooth of range(6)) {
    const fang = `M-5 -38 L0 ${tooth === 1 || tooth === 4 ? -17 : -26} L5 -38 z`;
    edged(pen, placed(fang, 0, -88, (tooth - 2.5) * 0.42), css(PAPER), css(INK), 1.2);
  }
}

/** What bars a door while a boon is owed. Its lock shows what opens it. */
export function grillePicture(): Picture {
  return {
    bounds: standing(38, 126),
    paint(pen) {
      within(pen, archOf(0), () => {
        fill(pen, archOf(0), css(INK, 0.3));
        for (const x of [-24, -8, 8, 24]) paintSpar(pen, `M${x} 0 V-126`, brighten(IRON, 0.08), 2);
        for (const y of [-96, -62, -22]) paintSpar(pen, `M-38 ${y} H38`, IRON, 2.6);
      });
      paintSpar(pen, 'M-8 -72 v-7 a8 8 0 0 1 16 0 v7', STEEL, 3);
      paintAt(pen, fitted(MYSTERY, 32), 0, -62);
    },
  };
}

/** A ware on a rosette, as a prize. (0, 0) is its middle. */
export function rosettePicture(ware: Picture): Picture {
  return {
    bounds: { x: -21, y: -21, width: 42, height: 52 },
    paint(pen) {
      for (const side of SIDES)
        edged(pen, placed('M1 10 l4 19 4 -5 6 2 -5 -18 z', 0, 0, 0, side, 1), css(EMBER), css(INK), 1.2);
      paintPart(pen, oval(0, 0, 18.5), SWITCH_COLOUR, [-19, 19], 1.5);
      edged(pen, oval(0, 0, 15.5), css(oklch(0.3, 0.07, 285)), css(INK), 1);
      paintAt(pen, fitted(ware, 32), 0, 0);
    },
  };
}
