import { range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import { BLOCK } from '../../../../core/units';
import { fill, glow, oval, rounded, stroke } from '../../brush';
import { brighten, css, oklch } from '../../colour';
import type { Palette } from '../../palette';
import type { Pen } from '../../picture';
import { blanket, paintBoulders } from '../../terrain/coverings';
import { quarry, type Material, type Slab } from '../../terrain/material';
import { crystalColour, FUNGUS } from './growths';

const ROCKS = {
  amethyst: { lit: oklch(0.79, 0.09, 310), heartHue: 282 },
  basalt: { lit: oklch(0.79, 0.075, 280), heartHue: 312 },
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

  function paintGem(pen: Pen, { x, y }: Slab): void {
    const middle = { x: x + BLOCK / 2, y: y + BLOCK / 2 };
    glow(pen, middle, 20, gem, 0.4);
    fill(
      pen,
      `M${middle.x + 2} ${middle.y - 8} l4 7 -8 9 -4 -8 z m7 8 l3 3 -4 4 -1 -4 z`,
      css(brighten(gem, -0.16)),
    );
    fill(pen, `M${middle.x + 2} ${middle.y - 8} l4 7 -8 9 z`, css(gem));
  }

  return {
    ...stone,
    cornerRadius: 8,
    texture(pen, slab) {
      paintBoulders(pen, slab, tones);
      if (slab.isBuried && slab.roll('gem') < 0.05) paintGem(pen, slab);
    },
    cap: blanket(
      { top: moss, side: shadedMoss, shadow: stone.deep },
      (x, y) => 10.5 + Math.sin(x / 4.5 + y) * 1.6 + Math.sin(x / 11) * 2,
    ),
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
      side: stone.shaded,
      detail: (pen, { x, y, roll }) =>
        stroke(pen, `M${x + 8 + roll('crack') * 22} ${y + 5} l2 4`, css(stone.deep), 1.2),
    },
  };
}
