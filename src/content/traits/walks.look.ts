import { SHOES } from '../../generation/art/creatures/anatomy';
import type { TraitLook } from './trait.look';

/** Two big boots. */
export const walksLook: TraitLook = {
  adorn(anatomy) {
    anatomy.build.legs = 15;
    anatomy.shoe = { shape: SHOES.boot, colour: anatomy.accent, size: 1.35 };
  },
};
