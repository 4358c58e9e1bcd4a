// What a camp is furnished with. Every picture here has (0, 0) on the floor, and is too dull to be taken for play.
import { SIDES } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, glow, oval, placed, rounded, stroke, within } from '../brush';
import { brighten, css, oklch, shadeOf } from '../colour';
import { EMBER, INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME, IRON, paintPart, paintSpar, standing, TIMBER } from './parts';

const CANVAS = oklch(0.84, 0.05, 75);
const MADDER = oklch(0.56, 0.13, 22);
const TEAL = oklch(0.56, 0.08, 205);
const PLUM = oklch(0.3, 0.07, 335);
const STONE = oklch(0.6, 0.03, 290);
const FLAGS = [MADDER, CANVAS, TEAL, oklch(0.76, 0.12, 70), oklch(0.58, 0.11, 305)];

/** px from one pole of the bunting to the next, and up to where it is tied. */
export const BUNTING = { span: 6 * BLOCK, height: 176, sag: 30 };

/** px that one bay of the stall is wide, and up to its ridge and its valance. */
export const STALL = { bay: 2 * BLOCK, ridge: 158, eaves: 122 };

export function tentPicture(): Picture {
  return {
    bounds: standing(84, 142),
    paint(pen) {
      const cloth = new Path2D('M0 -112 Q-18 -78 -58 -54 L-66 -1 H66 L58 -54 Q18 -78 0 -112 z');
      const flap = new Path2D('M0 -72 Q-6 -28 -26 -1 H26 Q6 -28 0 -72 z');
      stroke(pen, 'M-58 -54 L-80 0 M58 -54 L80 0', css(CANVAS, 0.6), 1.2);
      paintSpar(pen, 'M0 -108 V-136', TIMBER, 2.5);
      edged(pen, 'M2 -137 q12 -1 24 6 q-12 5 -24 6 z', css(MADDER), css(INK), 1.3);
      paintPart(pen, cloth, CANVAS, [-112, 0], 2);
      within(pen, cloth, () => {
        for (const x of [-52, -17, 17, 52])
          fill(pen, `M0 -114 L${x - 9} -54 L${x * 1.12 - 9} 0 h18 L${x + 9} -54 z`, css(MADDER));
        bar(pen, -70, -54, 140, 56, fade(pen, -54, 0, [css(PLUM, 0.5), css(PLUM, 0.2), css(PLUM, 0.45)]));
      });
      for (const scallop of range(8))
        edged(pen, `M${scallop * 14.5 - 58} -55 a7.25 8 0 0 0 14.5 0 z`, css(TEAL), css(INK), 1);
      edged(pen, flap, css(PLUM), css(INK), 1.6);
      within(pen, flap, () => glow(pen, { x: 0, y: -10 }, 56, EMBER, 1));
      for (const side of SIDES)
        paintPart(
          pen,
          placed('M0 -72 Q6 -28 26 -1 L33 -24 Q14 -40 0 -72 z', 0, 0, 0, side, 1),
          CANVAS,
          [-72, 0],
          1.2,
        );
    },
  };
}

/** It stands before the fire: logs in a ring of stones, and a pot on a hook. */
export function hearthPicture(): Picture {
  return {
    bounds: standing(48, 84),
    paint(pen) {
      paintSpar(pen, 'M-40 0 V-72 q0 -7 7 -7 H-12 v7', shadeOf(IRON, 0.1), 2);
      stroke(pen, 'M-22 -57 Q-12 -84 -2 -57', css(INK), 1.8);
      paintPart(pen, 'M-23 -58 h22 q4 17 -11 17 t-11 -17 z', shadeOf(IRON, 0.12), [-58, -41], 1.6);
      paintPart(pen, rounded(-25, -60, 26, 3.5, 1.5), IRON, [-60, -56], 1.2);
      for (const side of SIDES) paintSpar(pen, `M${side * 20} -6 L${-side * 8} -16`, TIMBER, 6);
      for (const x of [-25, 25, -13, 13, 0]) paintPart(pen, oval(x, -4, 7, 4.6), STONE, [-10, 2], 1.4);
    },
  };
}

/** One span, from its pole to the right. The next has the pole that it ends on. */
export function buntingPicture(shift: number): Picture {
  const { span, height, sag } = BUNTING;
  const flags = 9;
  const onCord = (share: number): [number, number] => [share * span, 4 * share * (1 - share) * sag - height];
  return {
    bounds: { x: -4, y: -height - 14, width: span + 8, height: sag + 40 },
    paint(pen) {
      stroke(pen, `M0 ${-height} q${span / 2} ${2 * sag} ${span} 0`, css(INK), 1.8);
      for (const flag of range(flags)) {
        const share = (flag + 1) / (flags + 1);
        const [x, y] = onCord(share);
        const shape = placed('M-7.5 0 h15 L1 19 z', x, y, (0.5 - share) * 0.9);
        edged(pen, shape, css(at(FLAGS, (flag + shift) % FLAGS.length)), css(INK), 1);
      }
      for (const bulb of range(flags + 1)) {
        const [x, y] = onCord((bulb + 0.5) / (flags + 1));
        glow(pen, { x, y: y + 2 }, 12, FLAME, 0.6);
        fill(pen, oval(x, y + 2, 1.7), css(brighten(FLAME, 0.06)));
      }
    },
  };
}

export function polePicture(height: number): Picture {
  return {
    bounds: standing(6, height + 12, 0),
    paint(pen) {
      paintSpar(pen, `M0 0 V${-height - 4}`, shadeOf(TIMBER, 0.08), 3);
      paintPart(pen, oval(0, -height - 6, 3.4), TIMBER, [-height - 10, -height], 1.4);
    },
  };
}

/** The stall's back cloth and awning, so many bays wide, from (0, 0) to the right. */
export function stallPicture(bays: number): Picture {
  const { bay, ridge, eaves } = STALL;
  const [width, stripe, overhang] = [bays * bay, bay / 4, bay / 4];
  return {
    bounds: { x: -overhang - 3, y: -ridge - 6, width: width + 2 * overhang + 6, height: ridge + 6 },
    paint(pen) {
      bar(pen, 0, -eaves, width, eaves, fade(pen, -eaves, 0, [css(shadeOf(PLUM, 0.09)), css(PLUM)]));
      for (const fold of range(bays * 4)) bar(pen, fold * stripe, -eaves, 7, eaves, css(INK, 0.16));
      for (const index of range(bays)) glow(pen, { x: (index + 0.5) * bay, y: -66 }, 62, EMBER, 0.32);
      for (const index of range(bays - 1)) paintHanging(pen, (index + 1) * bay, index);
      for (const x of [0, width]) paintSpar(pen, `M${x} 0 V${-eaves}`, TIMBER, 5);
      const stripes = bays * 4 + 2;
      for (const index of range(stripes)) {
        const [top, topWidth, low] = [(index * width) / stripes, width / stripes, index * stripe - overhang];
        const colour = index % 2 ? CANVAS : MADDER;
        const slope = `M${top} ${-ridge} h${topWidth} L${low + stripe} ${-eaves} H${low} z`;
        fill(pen, slope, fade(pen, -ridge, -eaves, [css(shadeOf(colour, 0.12)), css(colour)]));
        edged(
          pen,
          `M${low + 0.7} ${-eaves} v5 a9.3 8 0 0 0 18.6 0 v-5 z`,
          css(shadeOf(colour, 0.05)),
          css(INK),
          0.9,
        );
      }
      stroke(pen, `M0 ${-ridge} H${width} L${width + overhang} ${-eaves} H${-overhang} z`, css(INK), 2.2);
    },
  };
}

/** A pan, a bunch of herbs or a jug, in the awning's shade. */
function paintHanging(pen: Pen, x: number, index: number): void {
  const shapes = [
    'M-1.5 0 h3 v9 a8 8 0 1 1 -3 0 z',
    'M0 0 L7 18 l-4 -2 -3 6 -3 -6 -4 2 z',
    'M-3 0 h6 v5 q9 14 -3 15 t-3 -15 z',
  ];
  const colour = at([IRON, oklch(0.5, 0.07, 150), TIMBER], index % shapes.length);
  stroke(pen, `M${x} ${-STALL.eaves} v22`, css(INK), 1.2);
  edged(
    pen,
    placed(at(shapes, index % shapes.length), x, 22 - STALL.eaves),
    css(shadeOf(colour, 0.06)),
    css(INK),
    1,
  );
}

/** Sacks and a bedroll. */
export function baggagePicture(): Picture {
  return {
    bounds: standing(32, 40),
    paint(pen) {
      const sack = 'M-11 -1 Q-17 -18 -4 -26 l-3 -6 h14 l-3 6 Q17 -18 11 -1 z';
      paintPart(pen, placed(sack, -14, 0, -0.06, 1.1), shadeOf(CANVAS, 0.24), [-34, 0], 1.5);
      paintPart(pen, placed(sack, 2, 0, 0.08, 0.8), shadeOf(CANVAS, 0.16), [-26, 0], 1.5);
      paintPart(pen, oval(19, -9, 8.5), TEAL, [-18, 0], 1.5);
      stroke(pen, 'M19 -9 a2 2 0 0 1 3 -1 a4.5 4.5 0 1 1 -6 -3', css(INK), 1.2);
    },
  };
}

/** The cloth on the floor under things of which only one can be had. It is so many px wide, about (0, 0). */
export function rugPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: standing(half + 2, 5, 14),
    paint(pen) {
      edged(pen, rounded(-half, -2, width, 9, 2), css(MADDER), css(INK), 1.4);
      for (let x = 8 - half; x < half - 4; x += 12) {
        fill(pen, placed('M0 -3 l3.5 3 -3.5 3 -3.5 -3 z', x, 2.5), css(CANVAS));
        stroke(pen, `M${x} 9 v3`, css(CANVAS), 1.4);
      }
    },
  };
}
