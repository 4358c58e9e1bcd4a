import { lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { edged, fill, moved, oval, placed, rounded, stroke, union } from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { blanket, strata } from '../../../generation/art/terrain/coverings';
import {
  dimmed,
  quarry,
  type Material,
  type Ornament,
  type Relic,
  type SlabPainter,
  type Stone,
} from '../../../generation/art/terrain/material';
import { AMMONITE } from '../../../generation/art/terrain/relics';
import { timber } from '../../../generation/art/terrain/supports';

/** All are warm: a blue one would be taken for ice, and a white one for cloud. */
const STONES = {
  ivory: { lit: oklch(0.93, 0.068, 85), heartHue: 62 },
  travertine: { lit: oklch(0.92, 0.072, 78), heartHue: 48 },
  alabaster: { lit: oklch(0.91, 0.068, 75), heartHue: 15 },
};

/** px that a root may hang for each cell of air under it. */
const ROOT_REACH = 26;
/** How far a joint between two slabs strays from the grid, in blocks. */
const JOINT_STRAY = 0.7;

/** Pale stone, worn into ledges by the wind, under long turf. Roots hang from its underside. */
export function limestone(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, STONES);
  const grassHue = random.between(122, 138);
  const [sunlit, turf] = [oklch(0.93, 0.125, grassHue), oklch(0.73, 0.125, grassHue + 26)];
  const [blade, ivy, down] = [css(sunlit), css(brighten(turf, -0.04)), css(palette.light)];
  const paintTurf = blanket(
    { top: sunlit, side: turf, shadow: stone.deep },
    (x, y) => 10 + Math.abs(Math.sin(x / 3.2)) * 2.5 + (1 + Math.sin(x / 19 + y)) ** 2 * 1.6,
  );

  return {
    ...stone,
    cornerRadius: 10,
    wear: 5,
    bedding: strata([
      css(palette.light, 0.2),
      css(stone.deep, 0.03),
      css(stone.lit, 0.25),
      css(stone.deep, 0.1),
      css(stone.lit, 0.1),
    ]),
    texture: weathering(stone),
    cap(pen, slab) {
      const { x, y, roll } = slab;
      paintTurf(pen, slab);
      if (roll('ivy') > 0.3) return;
      const stem = x + 8 + roll('stem') * 24;
      const leaves = range(3 + Math.floor(roll('leaves') * 3)).map((leaf) => {
        const side = leaf % 2 ? 1 : -1;
        return oval(stem + side * 2.4, y + 15 + leaf * 4.5, 3.6 - leaf * 0.3, 2, side * 0.7);
      });
      fill(pen, union(leaves), ivy);
    },
    relics: [AMMONITE, SUN_DISC, CAPITAL],
    prop: ruinsOf(palette),
    ornamentAbove(pen, { x, y, roll }, room) {
      // The wind combs all of it one way.
      for (const tuft of range(2).filter((each) => roll('tuft', each) < 0.45)) {
        const blades = range(3).map((index) => {
          const [root, height] = [
            x + 10 + roll('root', tuft) * 20 + index * 3,
            5 + roll('blade', tuft * 3 + index) * 6,
          ];
          return `M${root - 1.5} ${y + 1} q0 ${-height * 0.7} -5 ${-height} q7 2 8 ${height} z`;
        });
        fill(pen, blades.join(''), blade);
      }
      if (room < 2 || roll('dandelion') > 0.14) return;
      const [root, height] = [x + 12 + roll('stalk') * 20, 11 + roll('bloom') * 6];
      stroke(pen, `M${root} ${y} q0 ${-height / 2} -4 ${-height}`, ivy, 1.2);
      fill(pen, oval(root - 4, y - height, 3.6), css(palette.light, 0.4));
      fill(pen, oval(root - 4, y - height, 1.8), down);
    },
    ornamentBelow: rootsOf(palette),
    plank: {
      top: sunlit,
      post: dimmed(palette, 30, 0.46),
      stilt: timber,
      side: stone.shaded,
      detail: (pen, { x, y, roll }) =>
        stroke(pen, `M${x + 8 + roll('joint') * 24} ${y + 4} l-1 6`, css(stone.deep, 0.6), 1.2),
    },
  };
}

/** Beds of stone, split into slabs whose corners the wind has rounded. */
function weathering({ lit, deep }: Stone): SlabPainter {
  const [lip, crack] = [css(brighten(lit, 0.06), 0.5), css(deep, 0.3)];
  const tones = [css(lit, 0.3), css(deep, 0.07), css(deep, 0.15)];
  return (pen, { x, y, roll, rollBeside }) => {
    for (const bed of range(2)) {
      const tone = tones[Math.floor(roll('tone', bed) * (tones.length + 1.5))];
      if (!tone) continue;
      const joint = (across: number): number =>
        x + BLOCK * (across + (rollBeside(across, 0, `joint ${bed}`) - 0.5) * JOINT_STRAY);
      const parting = y + BLOCK * (0.35 + roll('parting') * 0.3);
      const [top, bottom] = bed ? [parting, y + BLOCK] : [y, parting];
      const [left, right] = [joint(0) + 1, joint(1) - 1];
      const corners = range(4).map((corner) => 2 + roll('wear', bed * 4 + corner) * 7);
      fill(pen, rounded(left, top + 1, right - left, bottom - top - 2, corners), tone);
      stroke(pen, `M${left + 6} ${top + 2} H${lerp(left, right, 0.65)}`, lip, 1.3);
      stroke(pen, `M${left + 5} ${bottom - 1} H${right - 7} q7 0 7 -7`, crack, 1.3);
      if (roll('crack', bed) < 0.2) stroke(pen, `M${x + 20} ${bottom - 1} l-3 -4 2 -3 -2 -4`, crack, 1);
    }
  };
}

/** They wander and fork, and are dim, so that they are taken neither for spikes nor for ropes. */
function rootsOf(palette: Palette): Ornament {
  const [bark, sheen] = [css(dimmed(palette, 20, 0.36)), css(dimmed(palette, 45, 0.66))];
  const leaf = css(tint(oklch(0.68, 0.11, 155), palette.fog(0.4), 0.2));
  return (pen, { x, y, roll }, room) => {
    for (const root of range(3).filter((each) => roll('root', each) < 0.55)) {
      const length = (0.25 + roll('length', root) ** 2 * 0.75) * room * ROOT_REACH + 6;
      const bend = (roll('bend', root) < 0.5 ? -1 : 1) * (2 + length * 0.09);
      const upper = `M0 0 q${bend} ${length * 0.22} 0 ${length * 0.45}`;
      const whole = `${upper} t-3 ${length * 0.3} t-2 ${length * 0.25} M0 ${length * 0.45} q${bend} 3 ${bend} ${length * 0.25}`;
      moved(pen, x + 9 + (root + roll('hang', root)) * 7.5, y + BLOCK + 2, () => {
        for (const paint of [sheen, bark]) {
          stroke(pen, upper, paint, 2.6);
          stroke(pen, whole, paint, 1.2);
          pen.translate(0.9, 0);
        }
        if (roll('sprout', root) < 0.4)
          fill(
            pen,
            union([oval(-4, length * 0.4, 3.4, 1.7, -0.6), oval(2, length * 0.5, 3, 1.5, 0.7)]),
            leaf,
          );
      });
    }
  };
}

function carving(shape: string, marks: string): Relic {
  return (pen, { shaded, deep }) => {
    edged(pen, shape, css(brighten(shaded, 0.07)), css(deep, 0.25), 2);
    stroke(pen, marks, css(deep, 0.45), 1.4);
  };
}

const SUN_DISC = carving(
  'M0 -18 a18 18 0 1 0 0.1 0 z',
  `M0 -7 a7 7 0 1 0 0.1 0 ${range(10)
    .map((ray) => {
      const [across, down] = [Math.cos((ray * Math.PI) / 5), Math.sin((ray * Math.PI) / 5)];
      return `M${across * 10.5} ${down * 10.5} L${across * 14.5} ${down * 14.5}`;
    })
    .join('')}`,
);

const CAPITAL = carving(
  'M-16 -16 h32 a7 7 0 1 1 -5 12 v16 l-7 6 -6 -4 -9 5 v-23 a7 7 0 1 1 -5 -12 z',
  'M-16 -12 a3 3 0 1 0 3 3 h26 a3 3 0 1 0 3 -3 M-6 -3 v14 M0 -3 v13 M6 -3 v15',
);

/** Their tops are broken aslant, so no one tries to land on them. */
const RUINS = [
  'M-12 0 v-6 h4 v-48 l5 -9 4 7 7 5 v45 h4 v6 z M17 0 v-16 l6 -6 7 9 v13 z',
  'M-26 0 v-52 q0 -32 32 -36 l7 7 -6 5 q-21 3 -21 24 v52 z M14 0 v-26 l7 -10 5 8 v28 z',
  'M-22 0 v-5 h3 v-30 l6 -8 7 10 v28 h3 v5 z M2 0 v-5 h3 v-62 l5 4 4 -9 4 6 v61 h3 v5 z',
];

/** Broken columns and arches, with a shrub at their foot. */
function ruinsOf(palette: Palette): Material['prop'] {
  const [shade, rim] = [css(dimmed(palette, 285, 0.44)), css(dimmed(palette, 60, 0.66))];
  const [leaf, litLeaf] = [css(dimmed(palette, 165, 0.38)), css(dimmed(palette, 150, 0.56))];
  return (pen, roll) => {
    const ruin = RUINS[Math.floor(roll('which') * (RUINS.length + 2))];
    if (ruin) {
      const shape = placed(ruin, 0, 0, 0, roll('mirror') < 0.5 ? -1 : 1);
      fill(pen, placed(shape, -1.5, -1), rim);
      fill(pen, shape, shade);
    }
    const shrub = union(range(5).map((puff) => oval(puff * 7 - 20, -2, 4 + roll('puff', puff) * 7)));
    fill(pen, placed(shrub, -1, -2), litLeaf);
    fill(pen, shrub, leaf);
  };
}
