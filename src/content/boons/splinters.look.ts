import { SIDES } from '../../engine/core/geometry';
import { around, fill, glow, placed, union } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { GEM, paintPart } from '../../generation/art/pictures/parts';
import type { BoonLook, ShotLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { MOTES, SHARD, spray } from './motes.look';

const { frost } = FAMILIES;

export const splintersLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: placed(GEM, 0, 0, 0, 0.9, 2.2),
    white: union(SIDES.map((side) => placed(SHARD, side * 13, 0, 0, side * 0.8, 1.3))),
  }),
  effects: {
    splinters: {
      bursts: () =>
        [0, 0.5].map((heading) =>
          spray(MOTES.shard, 3, 6, {
            heading,
            spread: 0.25,
            flipped: heading > 0,
            ticks: 16,
            scale: [0.7, 0.4],
          }),
        ),
      sound: motif(frost, [21, 24], 'often'),
    },
  },
};

export const splinterLook: ShotLook = {
  picture: {
    bounds: around(22, 14),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 14, frost.colour, 0.7);
      paintPart(pen, placed(SHARD, 0, 0, 0, 1.6, 1.3), frost.colour, [-6, 6], 1.3);
      fill(pen, 'M18 0 L-8 -5 L-15 0 z', css(WHITE));
    },
  },
  fired: { sound: [{ wave: 'triangle', from: 3000, to: 1500, length: 0.12, volume: 0.14 }] },
};
