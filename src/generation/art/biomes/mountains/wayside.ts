import { range } from '../../../../core/lists';
import { fill, oval, placed, stroke } from '../../brush';
import { css } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, type Material } from '../../terrain/material';
import { pine } from './pine';

const FLAGS = 5;

/** Snowy firs, cairns, and strings of flags. */
export function waysideOf(palette: Palette): Material['prop'] {
  const [needles, snow, stone] = [
    css(dimmed(palette, 190, 0.34)),
    css(dimmed(palette, 250, 0.68)),
    css(dimmed(palette, 260, 0.5)),
  ];
  return (pen, roll) => {
    const kind = roll('which');
    if (kind < 0.15) {
      for (const level of range(4))
        fill(pen, oval(level % 2, -5 - level * 9.5 + level ** 2 / 2, 14 - level * 3, 5.5 - level / 2), stone);
    } else if (kind < 0.35) {
      stroke(pen, 'M-34 0 v-78 Q-10 -34 38 -24 V0', stone, 1.8);
      for (const flag of range(FLAGS))
        fill(
          pen,
          `M${flag * 12 - 27} ${flag * (14 - flag * 1.2) - 67} l9 5 v11 l-9 -4 z`,
          css(dimmed(palette, flag * 75, 0.66)),
        );
    } else {
      for (const tree of range(2)) {
        const fir = placed(pine(0, (64 + roll('height') * 50) / (1 + tree * 0.7)), tree * 32 - 10, 0);
        fill(pen, placed(fir, -1, -3), snow);
        fill(pen, fir, needles);
      }
    }
  };
}
