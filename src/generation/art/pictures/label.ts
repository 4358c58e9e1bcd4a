import { isolated } from '../brush';
import { css, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';

/** Text is measured without a canvas: `advance` is the room that a letter gets, in ems. A wider line is squeezed into that. */
export const FONTS = {
  figures: { family: 'Press Start 2P', advance: 1 },
  words: { family: 'Fredoka', advance: 0.76 },
};

type Font = (typeof FONTS)[keyof typeof FONTS];

const OUTLINE = 2;
const LINE_SPACING = 1.5;
/** In ems, below the baseline. */
const DESCENT = 0.3;

export function widthOf(line: string, size: number, { advance }: Font): number {
  return Math.ceil(line.length * size * advance);
}

/** Lines are then centred on where they are written. */
export function takeUpFont(pen: Pen, size: number, { family }: Font): void {
  pen.font = `${size}px "${family}", sans-serif`;
  pen.textAlign = 'center';
}

/** Centred lines of text with an ink outline. (0, 0) is the middle of the bottom edge. */
export function labelPicture(text: string, { size, colour }: { size: number; colour: Colour }): Picture {
  const font = /^\W*\d\S*$/.test(text) ? FONTS.figures : FONTS.words;
  const lines = text.split('\n');
  const pitch = Math.round(size * LINE_SPACING);
  const width = Math.max(...lines.map((line) => widthOf(line, size, font)));
  const half = Math.ceil(width / 2) + OUTLINE;
  const descent = font === FONTS.words ? Math.ceil(size * DESCENT) : 0;
  const height = pitch * (lines.length - 1) + size + descent + OUTLINE * 2;
  return {
    bounds: { x: -half, y: -height, width: half * 2, height },
    paint: (pen) =>
      isolated(pen, () => {
        takeUpFont(pen, size, font);
        pen.fillStyle = css(colour);
        pen.strokeStyle = css(INK);
        pen.lineWidth = OUTLINE * 2;
        lines.forEach((line, index) => {
          const baseline = OUTLINE - height + size + index * pitch;
          pen.strokeText(line, 0, baseline, width);
          pen.fillText(line, 0, baseline, width);
        });
      }),
  };
}
