// Things buried in the rock. They take its colours, so that none is taken for something to pick up.
import { range } from '../../../engine/core/lists';
import { edged, fill, glow, moved, placed, stroke } from '../brush';
import { brighten, css, type Colour } from '../colour';
import type { Relic } from './material';

/** A pale shape, sunk in its own shadow, with dark marks on it. */
function embedded(shape: string, marks = ''): Relic {
  return (pen, { shaded, deep }) => {
    const pale = css(brighten(shaded, 0.08));
    moved(pen, 0, 1.5, () => stroke(pen, shape, css(deep, 0.3), 7));
    edged(pen, shape, pale, pale, 1.3);
    stroke(pen, marks, css(deep, 0.5), 1.6);
  };
}

/** A spiral, with a wall across the shell at every other step. */
const WHORLS = range(40).map((step) => {
  const point = (radius: number): string =>
    `${Math.cos(step * 0.42) * radius} ${Math.sin(step * 0.42) * radius}`;
  const radius = 2.2 * 1.064 ** step;
  return { rim: point(radius), wall: step > 22 ? `M${point(radius * 0.42)} ${point(radius * 0.9)}` : '' };
});
const spiral = (from: number, to?: number): string =>
  `M${WHORLS.slice(from, to)
    .map(({ rim }) => rim)
    .join(' ')}`;

export const AMMONITE = embedded(`${spiral(24)} z`, spiral(0, 25) + WHORLS.map(({ wall }) => wall).join(''));
export const BONE = embedded('M-16 -2 a4 4 0 1 0 -5 2 a4 4 0 1 0 5 2 H16 a4 4 0 1 0 5 -2 a4 4 0 1 0 -5 -2 z');
export const SKULL = embedded(
  'M-28 8 q-6 -26 18 -24 l36 10 q6 4 2 10 l-5 5 -4 -5 -4 5 -4 -5 -4 5 -4 -5 H-14 l6 11 28 5 -34 1 z',
  'M-17 -5 a3.5 3.5 0 1 0 0 -1 M-14 -6 h1 M21 -2 h2 M-2 -7 l8 2',
);

export const DRAIN: Relic = (pen, { shaded, deep }) => {
  const arch = 'M-20 14 v-10 a20 20 0 0 1 40 0 v10 z';
  edged(pen, arch, css(deep), css(brighten(shaded, 0.04)), 5);
  stroke(pen, 'M-10 14 v-28 M0 14 v-30 M10 14 v-28 M-20 2 h40', css(shaded), 2);
};

/** Shards that glow along a crack. */
export function seam(gem: Colour): Relic {
  return (pen, { deep }) => {
    stroke(pen, 'M-44 12 l20 -2 12 -8 22 2 14 -10 20 -2', css(deep, 0.5), 3);
    glow(pen, { x: 0, y: -2 }, 44, gem, 0.7);
    for (const [shard, size] of [0.6, 0.8, 1.3, 1, 0.55].entries()) {
      const facet = (path: string): Path2D =>
        placed(path, shard * 11 - 22, 11 - shard * 3.4, shard * 0.3 - 0.8, size);
      edged(pen, facet('M-3 0 l-2 -13 5 -6 5 6 -2 13 z'), css(brighten(gem, -0.12)), css(deep, 0.6), 1);
      fill(pen, facet('M0 0 v-19 l5 6 -2 13 z'), css(brighten(gem, 0.08)));
    }
  };
}
