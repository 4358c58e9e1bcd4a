import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { bar, fill, oval, placed } from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { pine } from '../../../generation/art/scenery/peaks';
import { blanket, paintFacets, strata } from '../../../generation/art/terrain/coverings';
import { dimmed, quarry, type Material } from '../../../generation/art/terrain/material';
import { AMMONITE, BONE, SKULL } from '../../../generation/art/terrain/relics';
import { timber } from '../../../generation/art/terrain/supports';

const ROCKS = {
  slate: { lit: oklch(0.86, 0.07, 245), heartHue: 278 },
  glacier: { lit: oklch(0.87, 0.07, 210), heartHue: 262 },
  sandstone: { lit: oklch(0.88, 0.08, 72), heartHue: 25 },
  granite: { lit: oklch(0.87, 0.07, 300), heartHue: 285 },
};

/** Faceted rock under snow. It has no icicles, which would be taken for spikes. */
export function granite(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, ROCKS);
  const snow = tint(oklch(0.985, 0, 0), palette.sky(1), 0.1);
  const shadedSnow = tint(oklch(0.92, 0.03, 255), palette.sky(0.3), 0.12);
  const facets = [
    css(brighten(stone.lit, 0.12), 0.14),
    css(stone.lit, 0.06),
    css(stone.deep, 0.06),
    css(stone.deep, 0.13),
  ];

  return {
    ...stone,
    cornerRadius: 6,
    wear: 5,
    bedding: strata([css(snow, 0.16), ...[0, 0, 0.1, 0, 0.04, 0].map((alpha) => css(stone.deep, alpha))]),
    texture: (pen, slab) => paintFacets(pen, slab, facets),
    cap: blanket(
      { top: snow, side: shadedSnow, shadow: stone.deep },
      (x, y) => 13.5 + Math.sin(x / 8 + y) * 2.2 + Math.sin(x / 21) * 2.6,
    ),
    relics: [AMMONITE, BONE, SKULL],
    prop: waysideOf(palette),
    ornamentAbove(pen, { x, y, roll }) {
      if (roll('drift') > 0.4) return;
      fill(pen, oval(x + 20, y + 1, 9 + roll('width') * 7, 3.5 + roll('height') * 1.5), css(snow));
    },
    plank: {
      top: snow,
      post: dimmed(palette, 40),
      stilt: timber,
      side: oklch(0.6, 0.07, 60),
      detail(pen, { x, y }) {
        for (const gap of [9, 29]) bar(pen, x + gap, y + 4, 2, 6, css(palette.ink, 0.5));
      },
    },
  };
}

/** A snowy fir and its young. */
function waysideOf(palette: Palette): Material['prop'] {
  const [needles, snow] = [css(dimmed(palette, 190, 0.34)), css(dimmed(palette, 250, 0.68))];
  return (pen, roll) => {
    for (const tree of range(2)) {
      const fir = placed(pine(0, (64 + roll('height') * 50) / (1 + tree * 0.7)), tree * 32 - 10, 0);
      fill(pen, placed(fir, -1, -3), snow);
      fill(pen, fir, needles);
    }
  };
}
