import type { Point } from '../../../engine/core/geometry';
import { bar, edged, fill, oval, rounded, stroke, within } from '../brush';
import { css, oklch, WHITE, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen } from '../picture';

export interface Eye extends Point {
  /** Half its width, and half its height. */
  across: number;
  down: number;
  /** Which way the nose is: 1 to the right, −1 to the left, 0 for an eye in the middle. */
  inward: number;
}

export interface Face {
  eyes: Eye[];
  /** The pupil's share of the eye. At 1 the eye is a bead, with no white. */
  pupil: number;
  iris?: Colour;
  /** At rest: from −1, worried, to 1, fierce; and how far the lids hang, from 0 to 1. */
  brow?: number;
  drowse?: number;
  /** px to the right that the mouth reaches, if it is on a snout. */
  reach?: number;
  /** The gape runs from 0, shut, to 1. */
  mouth: (pen: Pen, gape: number) => void;
}

interface Expression {
  gape: number;
  brow?: number;
  drowse?: number;
  /** Drawn in place of the pupil, for an eye of radius 1 with the nose to its right. */
  sign?: string;
  isShut?: boolean;
}

const EXPRESSIONS = {
  calm: { gape: 0 },
  eager: { gape: 0.6, drowse: 0 },
  fierce: { gape: 1, brow: 1, drowse: 0 },
  weary: { gape: 0.8, brow: -1, drowse: 0.25 },
  blink: { gape: 0, sign: 'M-.8 .1 Q0 .7 .8 .1', isShut: true },
  glad: { gape: 0.9, sign: 'M-.7 .3 Q0 -.8 .7 .3', isShut: true },
  hurt: { gape: 0.9, sign: 'M-.5 -.5 L.55 0 L-.5 .5' },
  dead: { gape: 0.7, sign: 'M-.5 -.5 L.5 .5 M.5 -.5 L-.5 .5' },
} satisfies Record<string, Expression>;

export type Mien = keyof typeof EXPRESSIONS;

export const MIENS: Readonly<Record<Mien, Expression>> = EXPRESSIONS;

const TONGUE = oklch(0.72, 0.17, 10);

/** Two eyes side by side at a height, a little toward the front. `across` and `down` are an eye's radii, in px. */
export function pairOf(y: number, across: number, down: number, gap = 0.5): Eye[] {
  return [1, -1].map((inward) => ({ x: 2 - inward * (across + gap), y, across, down, inward }));
}

export function paintWhites(pen: Pen, { eyes, pupil }: Face): void {
  if (pupil === 1) return;
  for (const { x, y, across, down } of eyes) edged(pen, oval(x, y, across, down), css(WHITE), css(INK), 0.8);
}

/** They are one part, which is moved to look about. */
export function paintPupils(pen: Pen, { eyes, pupil, iris = INK }: Face): void {
  for (const { x, y, across, down } of eyes) {
    const [wide, high] = [across * pupil, down * pupil];
    fill(pen, oval(x, y, wide, high), css(iris));
    fill(pen, oval(x, y, wide * 0.68, high * 0.72), css(INK));
    fill(pen, oval(x + wide * 0.3, y - high * 0.42, wide * 0.34), css(WHITE));
  }
}

/** Lids, brows and mouth, which lie over the pupils. */
export function paintMien(pen: Pen, face: Face, mien: Mien, lid: Colour): void {
  const { gape, brow = face.brow ?? 0, drowse = face.drowse ?? 0, sign, isShut } = MIENS[mien];
  const isBead = face.pupil === 1;
  face.mouth(pen, gape);
  for (const { x, y, across, down, inward } of face.eyes) {
    const ball = oval(x, y, across, down);
    if (sign) {
      const [mark, size] = [new Path2D(), Math.max(2.6, across)];
      mark.addPath(new Path2D(sign), { a: size * (inward || 1), d: size, e: x, f: y });
      if (isShut && !isBead) fill(pen, ball, css(lid));
      stroke(pen, mark, css(INK), isBead ? 1.2 : 1.7);
    } else if (!isBead && (brow !== 0 || drowse > 0)) {
      within(pen, ball, () => {
        pen.translate(x, y - down * (1 - drowse * 2 - Math.abs(brow) * 0.5));
        pen.rotate(brow * inward * 0.45);
        bar(pen, -12, -16, 24, 16, css(lid));
        stroke(pen, 'M-12 0 H12', css(INK), 1.3 + Math.max(0, brow));
      });
    }
  }
}

/** A mouth at a point. Shut, it is a line that curves by the smile; open, it is up to `widest` px high. */
export function lips(x: number, y: number, width: number, smile: number, widest = 4.5): Face['mouth'] {
  return (pen, gape) => {
    if (gape === 0) {
      stroke(pen, `M${x - width / 2} ${y} q${width / 2} ${smile} ${width} 0`, css(INK), 1.3);
      return;
    }
    const depth = 1.5 + gape * widest;
    const opening = rounded(x - width / 2, y - 1, width, depth, [1.5, 1.5, 4, 4]);
    fill(pen, opening, css(INK));
    within(pen, opening, () => fill(pen, oval(x, y + depth - 0.5, width * 0.36, depth * 0.45), css(TONGUE)));
  };
}
