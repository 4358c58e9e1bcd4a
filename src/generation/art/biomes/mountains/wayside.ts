import { range } from '../../../../engine/core/lists';
import { fill, placed } from '../../brush';
import { css } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, type Material } from '../../terrain/material';
import { pine } from './pine';

/** A snowy fir and its young. */
export function waysideOf(palette: Palette): Material['prop'] {
  const [needles, snow] = [css(dimmed(palette, 190, 0.34)), css(dimmed(palette, 250, 0.68))];
  return (pen, roll) => {
    for (const tree of range(2)) {
      const fir = placed(pine(0, (64 + roll('height') * 50) / (1 + tree * 0.7)), tree * 32 - 10, 0);
      fill(pen, placed(fir, -1, -3), snow);
      fill(pen, fir, needles);
    }
  };
}
