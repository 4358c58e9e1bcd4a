import { range } from '../../../../engine/core/lists';
import type { Random } from '../../../../engine/core/random';
import { fill, oval, placed, stroke, union } from '../../brush';
import { css } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, type Material } from '../../terrain/material';

const BLOSSOM_HUES = [350, 95, 290, 30];

/** Bushes in flower, some on a stem. */
export function gardenOf(palette: Palette, random: Random): Material['prop'] {
  const [shade, leaf] = [css(dimmed(palette, 150, 0.38)), css(dimmed(palette, 150, 0.52))];
  const [wood, blossom] = [
    css(dimmed(palette, 40, 0.46)),
    css(dimmed(palette, random.pick(BLOSSOM_HUES), 0.82)),
  ];
  return (pen, roll) => {
    const stem = roll('which') < 0.35 ? 46 + roll('stem') * 24 : 0;
    const puffs = range(9).map((puff) => ({
      x: (puff - 4) * 6.5,
      y: -stem - (4.4 - Math.abs(puff - 4)) * (2 + roll('puff', puff) * 4),
    }));
    const crown = union(
      puffs.map(({ x, y }, puff) => oval(x, y, 8 + roll('size', puff) * 5)).concat(oval(0, -stem, 26, 10)),
    );
    if (stem > 0) stroke(pen, `M0 0 q-5 ${-stem / 2} 0 ${-stem} M-2 ${-stem / 2} l14 ${-stem / 2}`, wood, 4);
    fill(pen, placed(crown, 0, -3), leaf);
    fill(pen, crown, shade);
    for (const [puff, { x, y }] of puffs.entries())
      fill(pen, oval(x, y + 4 - roll('bloom', puff) * 12, 1.9), blossom);
  };
}
