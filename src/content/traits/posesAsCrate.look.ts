import { placed, rounded } from '../../generation/art/brush';
import { brighten } from '../../generation/art/colour';
import { paintPart, WOOD } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures } from '../../objects/figures';
import { feetIn } from '../../objects/frame';
import type { Disguise } from './posesAsCrate';
import type { TraitLook } from './trait.look';

/** It wears its crate, with the lid up. A crate that it poses as breathes. */
export const posesAsCrateLook: TraitLook<Disguise> = {
  adorn(anatomy) {
    const { half, tall } = anatomy.build;
    const [wide, high] = [half + 7, tall + 6];
    anatomy.above = 14;
    anatomy.gear.push({
      isBehind: true,
      bounds: { x: -wide - 5, y: -high - 26, width: 2 * wide + 10, height: 2 * high + 28 },
      paint(pen) {
        paintPart(pen, rounded(-wide, -high, 2 * wide, 2 * high - 2, 0), WOOD, [-high, high]);
        paintPart(pen, placed(rounded(0, -4, 2 * wide, 4, 0), -wide, -high, -0.45), brighten(WOOD, 0.05), [
          -high - 20,
          -high,
        ]);
      },
    });
  },
  standIn(frame, { body, memory }) {
    if (memory.isPosing)
      frame.sprites.put(figures.crate(), {
        ...feetIn(frame, body),
        scaleY: 1.02 + Math.sin(frame.time / 14) * 0.05,
        depth: Depth.Prop,
      });
    return memory.isPosing;
  },
};
