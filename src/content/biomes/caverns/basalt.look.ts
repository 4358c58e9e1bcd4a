import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { fill, glow, oval, rounded, stroke } from '../../../generation/art/brush';
import { brighten, css, oklch } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { crystalColour, FUNGUS } from '../../../generation/art/scenery/caves';
import { blanket, paintBoulders, strata } from '../../../generation/art/terrain/coverings';
import { dimmed, quarry, type Material } from '../../../generation/art/terrain/material';
import { AMMONITE, BONE, seam, SKULL } from '../../../generation/art/terrain/relics';
import { timber } from '../../../generation/art/terrain/supports';

const ROCKS = {
  amethyst: { lit: oklch(0.82, 0.085, 305), heartHue: 282 },
  basalt: { lit: oklch(0.82, 0.07, 230), heartHue: 262 },
  flowstone: { lit: oklch(0.84, 0.09, 80), heartHue: 55 },
  malachite: { lit: oklch(0.83, 0.07, 190), heartHue: 240 },
};

/** Packed boulders veined with gems, under glowing moss, with toadstools above and glow-worms below. */
export function basalt(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, ROCKS);
  const gem = crystalColour(palette);
  const [moss, shadedMoss] = [oklch(0.94, 0.09, 160), oklch(0.75, 0.11, 172)];
  const tones = [
    css(brighten(stone.lit, 0.12), 0.19),
    css(brighten(stone.lit, 0.12), 0.11),
    css(stone.deep, 0.13),
  ];

  return {
    ...stone,
    cornerRadius: 8,
    wear: 5,
    bedding: strata([
      css(gem, 0.2),
      ...[0, 0.18, 0.08, 0].map((alpha) => css(stone.deep, alpha)),
      css(stone.lit, 0.2),
    ]),
    texture: (pen, slab) => paintBoulders(pen, slab, tones),
    cap: blanket(
      { top: moss, side: shadedMoss, shadow: stone.deep },
      (x, y) => 10.5 + Math.sin(x / 4.5 + y) * 1.6 + Math.sin(x / 11) * 2,
    ),
    relics: [seam(gem), seam(gem), BONE, AMMONITE, SKULL],
    ornamentAbove(pen, { x, y, roll }) {
      if (roll('toadstools') > 0.2) return;
      const root = x + 12 + roll('root') * 10;
      glow(pen, { x: root + 3, y: y - 9 }, 22, FUNGUS, 0.4);
      for (const index of range(2)) {
        const [stalk, height, half] = [root + index * 8, 11 - index * 5, 6 - index * 2];
        stroke(pen, `M${stalk} ${y} v${-height}`, css(palette.light), 1.8);
        fill(
          pen,
          rounded(stalk - half, y - height - half + 1, half * 2, half, [half, half, 1, 1]),
          css(brighten(FUNGUS, 0.08)),
        );
      }
    },
    ornamentBelow(pen, { x, y, roll }, room) {
      for (const worm of range(2).filter((each) => room > 1 && roll('worm', each) < 0.25)) {
        const bead = { x: x + 6 + roll('hang', worm) * 28, y: y + BLOCK + 10 + roll('thread', worm) * 36 };
        stroke(pen, `M${bead.x} ${y + BLOCK} V${bead.y}`, css(gem, 0.4), 1);
        glow(pen, bead, 10, gem, 0.6);
        fill(pen, oval(bead.x, bead.y, 1.6, 2.2), css(brighten(gem, 0.1)));
      }
    },
    plank: {
      top: moss,
      post: dimmed(palette, 40, 0.46),
      stilt: timber,
      side: stone.shaded,
      detail: (pen, { x, y, roll }) =>
        stroke(pen, `M${x + 8 + roll('crack') * 22} ${y + 5} l2 4`, css(stone.deep), 1.2),
    },
  };
}
