import { isolated } from '../brush';
import { css, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import type { Picture } from '../picture';

/** Monospaced, with every letter as wide as the font's size, so text is measured without a canvas. */
export const FONT_FAMILY = 'Press Start 2P';

const OUTLINE = 2;
const LINE_SPACING = 1.5;

/** Centred lines of text with an ink outline. (0, 0) is the middle of the bottom edge. */
export function labelPicture(text: string, { size, colour }: { size: number; colour: Colour }): Picture {
  const lines = text.split('\n');
  const halfOf = (line: string): number => Math.ceil((line.length * size) / 2);
  const pitch = Math.round(size * LINE_SPACING);
  const half = Math.max(...lines.map(halfOf)) + OUTLINE;
  const height = pitch * (lines.length - 1) + size + OUTLINE * 2;
  return {
    bounds: { x: -half, y: -height, width: half * 2, height },
    paint: (pen) =>
      isolated(pen, () => {
        pen.font = `${size}px "${FONT_FAMILY}", monospace`;
        pen.fillStyle = css(colour);
        pen.strokeStyle = css(INK);
        pen.lineWidth = OUTLINE * 2;
        lines.forEach((line, index) => {
          const baseline = OUTLINE - height + size + index * pitch;
          // A letter that the font lacks comes from another, and may be wider.
          pen.strokeText(line, -halfOf(line), baseline, halfOf(line) * 2);
          pen.fillText(line, -halfOf(line), baseline, halfOf(line) * 2);
        });
      }),
  };
}
