// What goes with villagers: speech bubbles, a captive's cage, and a worker's tool.
import { range } from '../../../engine/core/lists';
import { around, edged, fill, isolated, oval, rounded, stroke } from '../brush';
import { css, oklch } from '../colour';
import { INK, WANTED } from '../gameplayColours';
import type { Picture } from '../picture';
import { FONTS, takeUpFont, widthOf } from './label';

export const PAPER = oklch(0.98, 0.02, 85);
const PALE_IRON = oklch(0.72, 0.03, 260);
const DARK_WOOD = oklch(0.62, 0.1, 60);
const STRAW = oklch(0.86, 0.12, 92);

const BUBBLE = { letter: 10, line: 15, padding: 8, tail: 9, edge: 2, letters: 24 };

/** (0, 0) is the tip of its tail. */
export function speechPicture(text: string): Picture {
  const { letter, line, padding, tail, edge } = BUBBLE;
  const lines = wrapped(text);
  const width = Math.max(...lines.map((words) => widthOf(words, letter, FONTS.words)));
  const half = width / 2 + padding;
  const height = (lines.length - 1) * line + letter + 2 * padding;
  const top = -tail - height;
  return {
    bounds: { x: -half - edge, y: top - edge, width: 2 * (half + edge), height: height + tail + 3 * edge },
    paint: (pen) =>
      isolated(pen, () => {
        const shapes = [rounded(-half, top, 2 * half, height, 8), `M-7 ${-tail - 1} L0 0 L7 ${-tail - 1} z`];
        for (const shape of shapes) stroke(pen, shape, css(INK), 2 * edge);
        for (const shape of shapes) fill(pen, shape, css(PAPER));
        takeUpFont(pen, letter, FONTS.words);
        pen.fillStyle = css(INK);
        lines.forEach((words, index) => {
          pen.fillText(words, 0, top + padding + letter - 1 + index * line, width);
        });
      }),
  };
}

/** (0, 0) is the middle of its floor. */
export function cagePicture(): Picture {
  return {
    bounds: { x: -32, y: -76, width: 64, height: 79 },
    paint(pen) {
      const bars = range(4)
        .map((index) => index * 16 - 24)
        .map((x) => `M${x} -3 V-48 Q${x} -64 0 -66`);
      for (const [colour, width] of [
        [INK, 5],
        [PALE_IRON, 2.2],
      ] as const) {
        for (const shape of [...bars, 'M-24 -48 H24', oval(0, -70, 3)])
          stroke(pen, shape, css(colour), width);
      }
      edged(pen, rounded(-28, -5, 56, 5, 2), css(DARK_WOOD), css(INK), 1.6);
    },
  };
}

/** It hangs from (0, 0), where it is held. */
export function broomPicture(): Picture {
  return {
    bounds: { x: -10, y: -16, width: 20, height: 39 },
    paint(pen) {
      edged(pen, rounded(-1.2, -13, 2.4, 24, 1), css(DARK_WOOD), css(INK), 1.3);
      edged(pen, 'M-3 9 H3 L7 19 H-7 z', css(STRAW), css(INK), 1.3);
    },
  };
}

/** A scroll round (0, 0), over whoever has an errand to give. */
export function noticePicture(): Picture {
  return {
    bounds: around(17, 19),
    paint(pen) {
      edged(pen, rounded(-11, -13, 22, 26, 1), css(WANTED), css(INK), 2);
      for (const y of [-16, 12]) edged(pen, rounded(-14, y, 28, 4, 2), css(PAPER), css(INK), 1.6);
      fill(pen, 'M-3 -9 h6 l-1.4 12 h-3.2 z', css(INK));
      fill(pen, oval(0, 7, 2.3), css(INK));
    },
  };
}

function wrapped(text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && last.length + word.length < BUBBLE.letters)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}
