import { around, edged, fill, oval, star, stroke } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { FLAME, iconOf, IRON, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import { feetIn } from '../../objects/frame';
import type { ItemLook, TwistLook } from '../../objects/looks';
import { drawDrift } from './air.look';
import { cinder } from './volatile';

const POWDER = oklch(0.76, 0.16, 45);
const reach = named('cinder reach', reachPicture);

export const volatileLook: TwistLook = {
  hue: 35,
  glyph: () => ({ gold: star(9, 12, 22), white: star(7, 5.5, 11.5) }),
  draw(frame) {
    drawDrift(frame, figures.spark(POWDER), 0.6, 160);
    for (const { kind, body, burnt } of frame.game.state.bombs) {
      if (kind !== cinder.kind) continue;
      const { x, y } = feetIn(frame, body);
      const alpha = 0.5 + (0.5 * burnt) / cinder.fuse;
      frame.sprites.put(reach(), { x, y: y - body.halfHeight, alpha, depth: Depth.Shadow });
    }
  },
};

export const cinderLook: ItemLook = {
  picture: iconOf((pen) => {
    edged(pen, star(8, 9, 13.5), css(FLAME), css(DANGER), 1);
    paintPart(pen, oval(0, 0, 8.5), shadeOf(IRON, 0.2), [-9, 9], 1.2);
    stroke(pen, 'M-6 -3 l5 2 2 -5 M-1 -1 l2 4 5 1 M1 3 l-4 4', css(FLAME), 1.4);
  }),
};

/** The ground that has to be left. */
function reachPicture(): Picture {
  return {
    bounds: around(cinder.radius + 2),
    paint(pen) {
      const disc = oval(0, 0, cinder.radius);
      fill(pen, disc, css(DANGER, 0.16));
      pen.setLineDash([9, 9]);
      stroke(pen, disc, css(DANGER), 2.5);
      pen.setLineDash([]);
    },
  };
}
