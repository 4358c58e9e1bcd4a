import { range } from '../../../../engine/core/lists';
import type { Random } from '../../../../engine/core/random';
import { BLOCK } from '../../../../engine/core/units';
import { bar, fade, fill, glow, oval, rounded, stroke } from '../../brush';
import { brighten, css, oklch, tint } from '../../colour';
import type { Palette } from '../../palette';
import { dimmed, quarry, type Material } from '../../terrain/material';
import { BONE, DRAIN } from '../../terrain/relics';
import { girder } from '../../terrain/supports';
import { facades, STREET_ROW } from '../../../../content/biomes/city/masonry.look';
import { rooftopOf } from './rooftop';

const STONES = {
  concrete: { lit: oklch(0.85, 0.065, 268), heartHue: 280 },
  brick: { lit: oklch(0.84, 0.085, 48), heartHue: 20 },
  limestone: { lit: oklch(0.88, 0.072, 82), heartHue: 40 },
  verdigris: { lit: oklch(0.86, 0.07, 190), heartHue: 245 },
};

const LAMP_POST_HEIGHT = 70;
const DOWNLIGHT_REACH = 76;

/** Painted houses under a sunlit cornice, on footings of large stones. */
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
  const paintFacade = facades(palette, stone);

  return {
    ...stone,
    cornerRadius: 2,
    texture(pen, slab) {
      const { x, y, row, roll } = slab;
      const courses = row < STREET_ROW ? 4 : 2;
      const [width, height] = [(BLOCK * 2) / courses, BLOCK / courses];
      for (const brick of range(courses ** 2 / 2)) {
        const [course, tone] = [brick % courses, roll('brick', brick)];
        if (tone > 1.4 / courses) continue;
        const left = x + (Math.floor(brick / courses) - (course % 2) / 2) * width;
        bar(
          pen,
          left + 1,
          y + course * height + 1,
          width - 2,
          height - 2,
          tone * courses < 0.7 ? paleBrick : darkBrick,
        );
      }
      paintFacade(pen, slab);
    },
    relics: [BONE, DRAIN, DRAIN],
    relicsFrom: STREET_ROW + 1,
    prop: rooftopOf(palette),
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
      post: dimmed(palette, 270, 0.48),
      stilt: girder,
      side: stone.lit,
      detail: (pen, { x, y }) => stroke(pen, `M${x} ${y + 9} ${'l5 -5 5 5 '.repeat(4)}`, ink, 0.9),
    },
  };
}
