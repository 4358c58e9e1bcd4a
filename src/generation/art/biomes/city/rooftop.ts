import { at } from '../../../../core/lists';
import { fill, placed, stroke } from '../../brush';
import { brighten, css } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, type Material } from '../../terrain/material';
import { WATER_TANK } from './building';

const CHIMNEY = 'M-11 0 v-24 h-2 v-5 h5 v-9 h5 v9 h6 v-12 h5 v12 h5 v5 h-2 v24 z';
const AERIAL = 'M0 0 v-62 m-14 8 l28 -6 m-24 -2 v14 m10 -16 v14 m10 -16 v14 M-10 0 l10 -24 10 24';
const WASHING_LINE = 'M-38 0 v-46 q38 16 76 0 v46';
const WASHING =
  'M-27 -42 l13 3 v15 l-13 -2 z M-9 -38 h16 l3 7 -4 1 v12 h-14 v-12 l-4 -1 z M15 -39 l12 -3 1 21 h-4 l-3 -12 -1 13 h-4 z';

/** Chimneys, tanks, aerials and washing. */
export function rooftopOf(palette: Palette): Material['prop'] {
  const iron = dimmed(palette, 280, 0.36);
  const [dark, rim, linen] = [css(iron), css(brighten(iron, 0.2)), css(dimmed(palette, 60, 0.66))];
  return (pen, roll) => {
    const solid = (shape: Path2D | string): void => {
      fill(pen, placed(shape, -1, -1), rim);
      fill(pen, shape, dark);
    };
    const props = [
      () => solid(CHIMNEY),
      () => solid(placed(WATER_TANK, 17, 0, 0, 1.7)),
      () => stroke(pen, AERIAL, rim, 1.5),
      () => {
        stroke(pen, WASHING_LINE, rim, 1.3);
        fill(pen, WASHING, linen);
      },
    ];
    at(props, Math.floor(roll('which') * props.length))();
  };
}
