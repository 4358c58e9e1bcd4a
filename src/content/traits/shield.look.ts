import { stroke } from '../../generation/art/brush';
import { css } from '../../generation/art/colour';
import { ENERGY } from '../../generation/art/gameplayColours';
import { IRON, paintPart, STEEL } from '../../generation/art/pictures/parts';
import { type TraitLook, wire } from './trait.look';

/** A tall slab, held out in front. */
export const shieldLook: TraitLook = {
  adorn({ build: { half }, gear }) {
    const x = half + 11;
    gear.push({
      bounds: { x: half - 4, y: -26, width: 28, height: 48 },
      paint(pen) {
        wire(pen, `M${half - 1} 9 H${x}`, IRON, 1.6);
        paintPart(pen, `M${x} -23 h5 q5 21 0 42 h-5 z`, STEEL, [-23, 19]);
        stroke(pen, `M${x + 2.5} -20 q3 18 0 36`, css(ENERGY), 1.6);
      },
    });
  },
};
