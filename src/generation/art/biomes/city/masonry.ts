import { range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import { BLOCK } from '../../../../core/units';
import { bar, fade, fill, glow, oval, rounded, stroke } from '../../brush';
import { brighten, css, oklch, tint } from '../../colour';
import type { Palette } from '../../palette';
import type { Pen } from '../../picture';
import { quarry, type Material, type Slab } from '../../terrain/material';

const STONES = {
  concrete: { lit: oklch(0.85, 0.065, 268), heartHue: 298 },
  brick: { lit: oklch(0.84, 0.085, 48), heartHue: 350 },
  limestone: { lit: oklch(0.88, 0.06, 82), heartHue: 330 },
};

const BRICK = { width: 20, height: 10 };
const LAMP_POST_HEIGHT = 70;
const DOWNLIGHT_REACH = 76;

/** Brick under a sunlit cornice, with windows wherever there is room for a room. */
export function masonry(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, STONES);
  const cornice = tint(oklch(0.95, 0.05, 85), palette.sky(1), 0.15);
  const [paleBrick, darkBrick] = [css(brighten(stone.lit, 0.1), 0.14), css(stone.deep, 0.15)];
  const [top, dentil, frieze] = [
    css(cornice),
    css(brighten(cornice, -0.1)),
    css(brighten(stone.shaded, -0.1)),
  ];
  const [iron, ink] = [css(stone.shaded), css(palette.ink)];
  const sill = css(stone.lit, 0.45);
  const [darkPane, litPane] = [css(brighten(stone.deep, -0.08)), css(palette.lamp, 0.9)];

  function paintWindow(pen: Pen, { x, y, roll }: Slab): void {
    const opening = rounded(x + 11, y + 7, 18, 24, [8, 8, 0, 0]);
    fill(pen, opening, darkPane);
    stroke(pen, opening, darkPane, 3);
    if (roll('lit') < 0.3) fill(pen, opening, litPane);
    bar(pen, x + 19, y + 7, 2, 24, darkPane);
    bar(pen, x + 11, y + 17, 18, 2, darkPane);
    bar(pen, x + 9, y + 31, 22, 3, sill);
  }

  return {
    ...stone,
    cornerRadius: 2,
    texture(pen, slab) {
      const { x, y, roll } = slab;
      for (const brick of range(8)) {
        const [course, tone] = [Math.floor(brick / 2), roll('brick', brick)];
        const left = x + ((brick % 2) - (course % 2) / 2) * BRICK.width;
        if (tone > 0.4) continue;
        bar(pen, left + 1, y + course * BRICK.height + 1, 18, 8, tone < 0.17 ? paleBrick : darkBrick);
      }
      if (slab.isBuried && !slab.isGround && slab.column % 3 !== 0) paintWindow(pen, slab);
    },
    cap(pen, { x, y }) {
      bar(pen, x, y, BLOCK, 18, darkBrick);
      bar(pen, x, y, BLOCK, 14, frieze);
      bar(pen, x, y, BLOCK, 8, top);
      bar(pen, x, y, 1, 8, dentil);
      for (const tooth of range(4)) bar(pen, x + 2 + tooth * 10, y + 8, 6, 4, dentil);
    },
    ornamentAbove(pen, { x, y, column, roll }, room) {
      if (room < 3 || column % 4 !== 0 || roll('lamp post') > 0.4) return;
      const bulb = { x: x + BLOCK / 2, y: y - LAMP_POST_HEIGHT };
      bar(pen, bulb.x - 1, bulb.y, 2, LAMP_POST_HEIGHT, iron);
      bar(pen, bulb.x - 3, y - 13, 6, 13, iron);
      glow(pen, bulb, 46, palette.lamp, 0.5);
      fill(pen, oval(bulb.x, bulb.y, 4.5), css(palette.light));
    },
    ornamentBelow(pen, { x, y, roll }, room) {
      if (room < 2 || roll('downlight') > 0.2) return;
      const ceiling = y + BLOCK;
      const beam = fade(pen, ceiling, ceiling + DOWNLIGHT_REACH, [
        css(palette.lamp, 0.3),
        css(palette.lamp, 0),
      ]);
      fill(pen, `M${x + 15} ${ceiling} h10 l22 ${DOWNLIGHT_REACH} h-54 z`, beam);
      fill(pen, rounded(x + 14, ceiling, 12, 5, 2), css(palette.light));
    },
    plank: {
      top: cornice,
      side: stone.lit,
      detail: (pen, { x, y }) => stroke(pen, `M${x} ${y + 9} ${'l5 -5 5 5 '.repeat(4)}`, ink, 0.9),
    },
  };
}
