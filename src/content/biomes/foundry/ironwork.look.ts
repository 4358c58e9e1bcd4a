import { pickBy, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import {
  bar,
  edged,
  fade,
  fill,
  glow,
  isolated,
  oval,
  placed,
  rounded,
  stroke,
  union,
} from '../../../generation/art/brush';
import { brighten, css, oklch, tint, type Colour } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import {
  dimmed,
  quarry,
  type Material,
  type Relic,
  type Slab,
  type SlabPainter,
  type Stone,
} from '../../../generation/art/terrain/material';
import { girder } from '../../../generation/art/terrain/supports';
import { MELT } from './forgeLight.look';
import { teethOf } from './machines.look';

const IRONS = {
  steel: { lit: oklch(0.86, 0.072, 240), heartHue: 262 },
  pewter: { lit: oklch(0.86, 0.07, 268), heartHue: 278 },
  patina: { lit: oklch(0.86, 0.075, 205), heartHue: 230 },
};

/** Near the plates' own, so that brick is not taken for the wall of a room. */
const BRICK_HUES = [262, 274, 286];
const BRICK = { width: 20, height: 10 };
/** A pipe runs along one row in so many, and a strap down one column in so many. */
const SERVICES = { rows: 6, columns: 10 };
const SOOT = oklch(0.36, 0.07, 285);
const RUST = oklch(0.6, 0.11, 38);
const LAMP_REACH = 84;

/** Firebrick, lined with riveted plate wherever it meets the air. */
export function ironwork(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, IRONS);
  const brick = tint(oklch(0.56, 0.05, random.pick(BRICK_HUES)), palette.sky(0.3), 0.1);
  const tread = tint(oklch(0.95, 0.04, 85), palette.sky(1), 0.15);
  const [top, edge, shadow] = [css(tread), css(brighten(stone.shaded, -0.2)), css(stone.deep, 0.35)];
  const grip = css(brighten(tread, -0.12));
  const [paintPlate, paintBricks, paintServices] = [plating(stone), bricks(stone, brick), services(stone)];

  return {
    ...stone,
    cornerRadius: 3,
    texture(pen, slab) {
      for (const paint of slab.isBuried ? [paintBricks, paintServices] : [paintPlate]) paint(pen, slab);
    },
    cap(pen, { x, y }) {
      bar(pen, x, y, BLOCK, 14, shadow);
      bar(pen, x, y, BLOCK, 11, edge);
      bar(pen, x, y, BLOCK, 5, top);
      for (const tooth of range(4)) fill(pen, `M${x + 4 + tooth * 10} ${y + 5} h5 l-3 5 h-5 z`, grip);
    },
    relics: [GRATE, GRATE, COG, FAN, GAUGE],
    relicsFrom: -Infinity,
    prop: toolsOf(palette),
    ornamentBelow(pen, { x, y, column, roll }, room) {
      if (room < 2 || column % 4 !== 0 || roll('lamp') > 0.35) return;
      const [middle, ceiling] = [x + BLOCK / 2, y + BLOCK];
      const beam = fade(pen, ceiling + 10, ceiling + LAMP_REACH, [
        css(palette.lamp, 0.26),
        css(palette.lamp, 0),
      ]);
      fill(pen, `M${middle - 8} ${ceiling + 12} h16 l24 ${LAMP_REACH - 12} h-64 z`, beam);
      fill(pen, oval(middle, ceiling + 12, 4), css(palette.light));
      fill(
        pen,
        `M${middle - 1.5} ${ceiling + 2} h3 v3 q8 1 9 7 h-21 q1 -6 9 -7 z`,
        css(dimmed(palette, 250, 0.55)),
      );
    },
    plank: {
      top: tread,
      post: dimmed(palette, 270, 0.46),
      stilt: girder,
      side: stone.shaded,
      detail(pen, { x, y }) {
        for (const slot of range(5)) bar(pen, x + 2 + slot * 8, y + 5.5, 4, 3, css(stone.deep));
      },
    },
  };
}

/** Plates two cells long, each a little lighter or darker than the next, with rivets along their seams. */
function plating({ lit, deep }: Stone): SlabPainter {
  const [gleam, seam] = [css(brighten(lit, 0.12), 0.6), css(deep, 0.65)];
  const tones = [css(lit, 0.25), css(lit, 0.08), css(deep, 0.04), css(deep, 0.12)];
  const [grey, rust] = [css({ ...lit, chroma: 0.01 }, 0.55), [css(RUST, 0.5), css(RUST, 0)]];
  return (pen, slab) => {
    const { x, y, column, row, open, roll, rollBeside } = slab;
    const half = (column + row) % 2;
    const hasSeam = (side: number): boolean =>
      half === (side + 1) / 2 || (side < 0 ? open.left : open.right) || isBuriedAt(slab, side, 0);
    isolated(pen, () => {
      // Iron is greyer than any stone.
      pen.globalCompositeOperation = 'color';
      bar(pen, x, y, BLOCK, BLOCK, grey);
    });
    bar(pen, x, y, BLOCK, BLOCK, pickBy(tones, rollBeside(-half, 0, 'plate')));
    if (roll('rust') < 0.3)
      bar(pen, x + 4 + roll('run') * 26, y, 3 + roll('width') * 4, BLOCK, fade(pen, y, y + 34, rust));
    bar(pen, x, y, BLOCK, 1.5, gleam);
    bar(pen, x, y + BLOCK - 1.5, BLOCK, 1.5, seam);
    if (hasSeam(-1)) bar(pen, x, y, 1.5, BLOCK, gleam);
    if (hasSeam(1)) bar(pen, x + BLOCK - 1.5, y, 1.5, BLOCK, seam);
    const rivets = union(
      [-1, 1]
        .filter(hasSeam)
        .flatMap((side) => [7, 20, 32].map((down) => oval(x + 20 + side * 13, y + down, 2.1))),
    );
    fill(pen, placed(rivets, 0.6, 1.1), seam);
    fill(pen, rivets, gleam);
  };
}

/** Whether the cell so many columns and rows away has rock all round it. */
function isBuriedAt({ isRock }: Slab, across: number, down: number): boolean {
  return range(9).every((cell) => isRock(across + (cell % 3) - 1, down + Math.floor(cell / 3) - 1));
}

/** Small bricks, sunk in the shadow of the plates. */
function bricks({ deep }: Stone, colour: Colour): SlabPainter {
  const [clay, mortar, shadow] = [css(colour), css(deep, 0.2), css(deep, 0.32)];
  const [firing, pale, burnt] = [css(colour, 0.4), css(brighten(colour, 0.22), 0.2), css(deep, 0.14)];
  // Soot gathers under each pipe, and the wall glows above the next.
  const heat = [css(SOOT, 0.3), css(SOOT, 0.13), css(SOOT, 0.02), css(MELT.skin, 0.03), css(MELT.skin, 0.08)];
  const { width, height } = BRICK;
  return (pen, slab) => {
    const { x, y, row, roll } = slab;
    isolated(pen, () => {
      // It keeps the light and shade of the mass.
      pen.globalCompositeOperation = 'color';
      bar(pen, x, y, BLOCK, BLOCK, clay);
    });
    bar(pen, x, y, BLOCK, BLOCK, firing);
    const storey = y - (row % SERVICES.rows) * BLOCK;
    bar(pen, x, y, BLOCK, BLOCK, fade(pen, storey, storey + SERVICES.rows * BLOCK, heat));
    for (const course of range(BLOCK / height)) {
      const [left, top] = [x + ((course % 2) * width) / 2, y + course * height];
      bar(pen, x, top, BLOCK, 1, mortar);
      for (const joint of range(2)) bar(pen, left + joint * width, top + 1, 1, height - 1, mortar);
      const [tone, place] = [roll('brick', course), course % 2 || roll('place', course) < 0.5 ? 0 : width];
      if (tone < 0.6) bar(pen, left + place + 1, top + 1, width - 1, height - 1, tone < 0.3 ? pale : burnt);
    }
    if (!isBuriedAt(slab, 0, -1)) bar(pen, x, y, BLOCK, 6, shadow);
    if (!isBuriedAt(slab, 0, 1)) bar(pen, x, y + BLOCK - 2, BLOCK, 2, shadow);
    if (!isBuriedAt(slab, -1, 0)) bar(pen, x, y, 4, BLOCK, shadow);
    if (!isBuriedAt(slab, 1, 0)) bar(pen, x + BLOCK - 3, y, 3, BLOCK, shadow);
  };
}

/** Fittings are greyer than the mass that they take their colour from. */
function ironOf(heart: Colour, lift: number): Colour {
  return { ...brighten(heart, lift), chroma: heart.chroma / 2 };
}

/** The straps that bind the brickwork, and the pipes that run across it. */
function services({ heart, deep }: Stone): SlabPainter {
  const [iron, gleam, shadow] = [css(ironOf(heart, -0.08)), css(ironOf(heart, 0.05)), css(deep, 0.4)];
  return (pen, { x, y, column, row }) => {
    if (column % SERVICES.columns === 2) {
      bar(pen, x + 11, y, 20, BLOCK, shadow);
      bar(pen, x + 12, y, 16, BLOCK, iron);
      fill(pen, union([oval(x + 20, y + 10, 2), oval(x + 20, y + 30, 2)]), gleam);
    }
    if (row % SERVICES.rows !== SERVICES.rows - 1) return;
    bar(pen, x, y + 25, BLOCK, 15, shadow);
    bar(pen, x, y + 26, BLOCK, 12, iron);
    bar(pen, x, y + 28, BLOCK, 3, gleam);
    if (column % 3 === 0) edged(pen, rounded(x + 17, y + 24, 6, 15, 1), gleam, shadow, 1);
  };
}

/** An iron ring set in the wall, round something else. */
function porthole(inside: Relic): Relic {
  return (pen, stone) => {
    fill(pen, oval(0, 1.5, 22), css(stone.deep, 0.4));
    edged(pen, oval(0, 0, 15), css(stone.deep), css(ironOf(stone.heart, 0.04)), 5);
    inside(pen, stone);
  };
}

/** Wide and low, so that it is not taken for a door. */
const GRATE: Relic = (pen, { heart, deep }) => {
  const mouth = 'M-22 12 v-14 q22 -14 44 0 v14 z';
  glow(pen, { x: 0, y: 2 }, 44, MELT.skin, 0.7);
  edged(pen, mouth, fade(pen, -14, 14, [css(brighten(MELT.skin, -0.12)), css(MELT.core)]), css(deep), 4);
  stroke(pen, 'M-14 12 v-18 M-7 12 v-20 M0 12 v-21 M7 12 v-20 M14 12 v-18', css(deep), 2.6);
  fill(pen, rounded(-28, 13, 56, 5, 1), css(ironOf(heart, 0.04)));
};

const COG: Relic = (pen, { heart, deep }) => {
  const cog = union([teethOf(17, 11, 6), oval(0, 0, 17)]);
  fill(pen, placed(cog, 1, 2), css(deep, 0.45));
  fill(pen, cog, css(ironOf(heart, 0)));
  const holes = range(5).map((hole) => placed(oval(0, 9.5, 3.2), 0, 0, hole * 1.257));
  fill(pen, union([...holes, oval(0, 0, 2.4)]), css(deep, 0.7));
};

const FAN = porthole((pen, { heart }) => {
  const blades = range(4).map((blade) =>
    placed('M0 0 q-9 -8 -3 -13 q9 -1 3 13', 0, 0, (blade * Math.PI) / 2),
  );
  fill(pen, union(blades), css(ironOf(heart, 0)));
});

const GAUGE = porthole((pen, { shaded, deep }) => {
  fill(pen, oval(0, 0, 13.5), css(shaded));
  stroke(pen, 'M0 2 l6 -8 M-10 2 h2 M-7 -6 l1.5 1.5 M0 -10 v2 M10 2 h-2', css(deep), 1.6);
});

/** A stand-pipe with its valve, and a pair of gas bottles. */
const TOOLS = [
  'M-16 0 v-6 h3 v-40 q0 -18 18 -18 t18 18 v4 h2 v5 h-13 v-5 h2 v-4 q0 -9 -9 -9 t-9 9 v14 h5 v-6 h3 v16 h-3 v-6 h-5 v22 h3 v6 z',
  'M-20 0 v-40 q0 -9 7 -10 v-6 h5 v6 q7 1 7 10 v40 z M2 0 v-26 q0 -8 6 -9 v-5 h5 v5 q6 1 6 9 v26 z',
];

function toolsOf(palette: Palette): Material['prop'] {
  const [iron, rim] = [css(dimmed(palette, 270, 0.33)), css(dimmed(palette, 30, 0.56))];
  return (pen, roll) => {
    const shape = TOOLS[Math.floor(roll('which') * (TOOLS.length + 3))];
    if (!shape) return;
    fill(pen, placed(shape, -1.2, -1), rim);
    fill(pen, shape, iron);
  };
}
