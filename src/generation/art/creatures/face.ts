import type { Point } from '../../../core/geometry';
import { bar, edged, fill, oval, rounded, stroke, within } from '../brush';
import { css, oklch, WHITE } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen } from '../picture';
import type { Rig } from './rig';

export interface Eye extends Point {
  width: number;
  height: number;
  /** The pupil's share of the width. */
  pupil: number;
  /** Which way the nose is: 1 to the right, −1 to the left, 0 for a lone eye. */
  inward: number;
  lid: string;
}

const TONGUE = oklch(0.72, 0.17, 10);

/** The lid comes down as the eye shuts, and slants with the brow. */
export function paintEye(pen: Pen, eye: Eye, { eyes, brow, gaze }: Rig): void {
  const { x, y, inward } = eye;
  const ink = css(INK);
  const stare = Math.max(1, eyes);
  const [across, down] = [(eye.width / 2) * stare, (eye.height / 2) * stare];
  if (eyes < 0.15) {
    const wince = `M${x - inward * across * 0.7} ${y - 3} L${x + inward * across * 0.6} ${y} L${x - inward * across * 0.7} ${y + 3}`;
    const doze = `M${x - across * 0.8} ${y} q${across * 0.8} 3 ${across * 1.6} 0`;
    stroke(pen, brow < -0.5 && inward !== 0 ? wince : doze, ink, 1.8);
    return;
  }
  const ball = oval(x, y, across, down);
  edged(pen, ball, css(WHITE), ink, 0.7);
  within(pen, ball, () => {
    const radius = (across * eye.pupil) / stare ** 2;
    const pupil = { x: x + gaze.x * (across - radius) * 0.85, y: y + gaze.y * (down - radius) * 0.7 };
    fill(pen, oval(pupil.x, pupil.y, radius, (radius * down) / across), ink);
    fill(pen, oval(pupil.x + radius * 0.3, pupil.y - radius * 0.45, radius * 0.34), css(WHITE));

    const droop = Math.max(0, 1 - eyes) * 2 + Math.abs(brow) * 0.5;
    if (droop === 0) return;
    pen.translate(x, y - down * (1 - droop));
    pen.rotate(brow * inward * 0.45);
    bar(pen, -eye.width, -eye.height * 2, eye.width * 2, eye.height * 2, eye.lid);
    stroke(pen, `M${-eye.width} 0 H${eye.width}`, ink, 1.3 + Math.max(0, brow));
  });
}

/** Shut, it is a line that curves by the smile; open, it shows the tongue. */
export function paintMouth(pen: Pen, { x, y }: Point, width: number, smile: number, { mouth }: Rig): void {
  if (mouth < 0.15) {
    stroke(pen, `M${x - width / 2} ${y} q${width / 2} ${smile} ${width} 0`, css(INK), 1.3);
    return;
  }
  const gape = 1.5 + mouth * 4.5;
  const opening = rounded(x - width / 2, y - 1, width, gape, [1.5, 1.5, 4, 4]);
  fill(pen, opening, css(INK));
  within(pen, opening, () => fill(pen, oval(x, y + gape - 0.5, width * 0.36, gape * 0.45), css(TONGUE)));
}
