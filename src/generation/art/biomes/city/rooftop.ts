import { fill, placed } from '../../brush';
import { brighten, css } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, type Material } from '../../terrain/material';
import { WATER_TANK } from '../../scenery/buildings';

const CHIMNEY = 'M-11 0 v-24 h-2 v-5 h5 v-9 h5 v9 h6 v-12 h5 v12 h5 v5 h-2 v24 z';

/** Chimneys and water tanks. */
export function rooftopOf(palette: Palette): Material['prop'] {
  const iron = dimmed(palette, 280, 0.36);
  return (pen, roll) => {
    const shape = roll('which') < 0.6 ? CHIMNEY : placed(WATER_TANK, 17, 0, 0, 1.7);
    fill(pen, placed(shape, -1, -1), css(brighten(iron, 0.2)));
    fill(pen, placed(shape, 0, 0), css(iron));
  };
}
