import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { fill, oval, placed, rounded, stroke, union } from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { blanket, strata } from '../../../generation/art/terrain/coverings';
import { dimmed, quarry, type Material } from '../../../generation/art/terrain/material';
import { AMMONITE, BONE, SKULL } from '../../../generation/art/terrain/relics';
import { timber } from '../../../generation/art/terrain/supports';

const SOILS = {
  loam: { lit: oklch(0.82, 0.1, 70), heartHue: 30 },
  chalk: { lit: oklch(0.87, 0.075, 85), heartHue: 345 },
  clay: { lit: oklch(0.81, 0.1, 48), heartHue: 10 },
  ochre: { lit: oklch(0.84, 0.115, 80), heartHue: 52 },
};

const SCALLOPS_PER_BLOCK = 3;
const LEAF_SPACING = 7;

/** Layered soil and pebbles under turf, with tufts above and vines below. */
export function earth(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, SOILS);
  // Well short of cyan, which would read as water.
  const grassHue = random.between(110, 120);
  const [sunlit, turf] = [oklch(0.94, 0.12, grassHue), oklch(0.77, 0.135, grassHue + 28)];
  const [blade, stem, leaf] = [css(sunlit), css(brighten(turf, -0.2)), css(brighten(turf, -0.08))];
  const petal = css(tint(palette.light, palette.sky(1), 0.3));
  const [pebble, shadow] = [css(brighten(stone.lit, 0.1), 0.4), css(stone.deep, 0.25)];

  const [pale, rootPaint] = [css(brighten(stone.lit, 0.1), 0.2), css(stone.deep, 0.4)];
  const paintTurf = blanket({ top: sunlit, side: turf, shadow: stone.deep }, (x, y) => {
    const scallop = Math.abs(Math.sin((x * Math.PI * SCALLOPS_PER_BLOCK) / BLOCK)) ** 0.7;
    return 10 + scallop * (5.5 + Math.sin(x / 17 + y) * 2.5);
  });

  return {
    ...stone,
    cornerRadius: 7,
    wear: 4,
    bedding: strata([
      pale,
      css(stone.deep, 0.04),
      css(stone.deep, 0.16),
      css(stone.lit, 0.2),
      css(stone.heart, 0.2),
    ]),
    texture(pen, slab) {
      const { x, y, roll } = slab;
      for (const index of range(2).filter((each) => roll('pebble', each) < 0.2)) {
        const [left, top] = [x + 2 + roll('x', index) * 20, y + index * 19 + 2 + roll('y', index) * 6];
        const [width, height] = [7 + roll('width', index) * 10, 5 + roll('height', index) * 4];
        fill(pen, rounded(left, top + 2, width, height, 4), shadow);
        fill(pen, rounded(left, top, width, height, 4), pebble);
      }
    },
    cap(pen, slab) {
      const { x, y, roll } = slab;
      const [bend, length] = [roll('bend') * 24 - 12, 8 + roll('reach') * 18];
      const rootlet = `M${x + 20} ${y + 12} q${bend} ${length / 2} 0 ${length}`;
      if (roll('roots') < 0.45) {
        stroke(
          pen,
          `${rootlet} t${bend / 2} ${length} ${rootlet} q${bend} 3 ${bend * 1.3} 13`,
          rootPaint,
          1.6,
        );
      }
      paintTurf(pen, slab);
    },
    relics: [AMMONITE, BONE, SKULL],
    prop: gardenOf(palette, random),
    ornamentAbove(pen, { x, y, roll }, room) {
      for (const tuft of range(2).filter((each) => roll('tuft', each) < 0.4)) {
        const blades = [-1, 0, 1].map((lean) => {
          const [root, height] = [
            x + 9 + roll('root', tuft) * 22 + lean * 2,
            5 + roll('blade', tuft * 3 + lean) * 6,
          ];
          return `M${root - 1.5} ${y + 1} q1 ${-height / 2} ${1.5 + lean * 4} ${-height} L${root + 1.5} ${y + 1}`;
        });
        fill(pen, blades.join(''), blade);
      }
      if (room < 2 || roll('flower') > 0.16) return;
      const [root, height] = [x + 8 + roll('stem') * 24, 10 + roll('bloom') * 7];
      stroke(pen, `M${root} ${y} q-2 ${-height / 2} 1 ${-height}`, leaf, 1.3);
      fill(pen, oval(root + 1, y - height, 2.8), petal);
    },
    ornamentBelow(pen, { x, y, roll }, room) {
      for (const vine of range(2).filter((each) => room > 1 && roll('vine', each) < 0.3)) {
        const [root, leaves] = [x + 8 + roll('hang', vine) * 24, 2 + Math.floor(roll('leaves', vine) * 5)];
        stroke(pen, `M${root} ${y + BLOCK} v${leaves * LEAF_SPACING}`, stem, 1.5);
        for (const index of range(leaves)) {
          const side = index % 2 ? 1 : -1;
          fill(
            pen,
            oval(root + side * 3, y + BLOCK + (index + 1) * LEAF_SPACING, 3.6, 1.9, side * 0.6),
            leaf,
          );
        }
      }
    },
    plank: {
      top: sunlit,
      post: dimmed(palette, 40),
      stilt: timber,
      side: oklch(0.62, 0.09, 58),
      detail: (pen, { x, y, roll }) =>
        stroke(pen, `M${x + 4 + roll('grain') * 12} ${y + 6} h11 m4 2 h5`, css(stone.deep, 0.6), 1),
    },
  };
}

const BLOSSOM_HUES = [350, 95, 290, 30];

/** Bushes in flower, some on a stem. */
function gardenOf(palette: Palette, random: Random): Material['prop'] {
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
