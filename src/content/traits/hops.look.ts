import { STEEL } from '../../generation/art/pictures/parts';
import { type TraitLook, wire } from './trait.look';

const COIL = 23;

/** A spring in place of legs. */
export const hopsLook: TraitLook = {
  adorn({ build, gear }) {
    build.legs = COIL;
    gear.push({
      isBehind: true,
      bounds: { x: -14, y: build.tall - 4, width: 28, height: COIL + 6 },
      paint: (pen) => wire(pen, `M0 ${build.tall} v4 l9 3 -18 4.5 18 4.5 -18 5 h18`, STEEL, 1.3),
    });
  },
};
