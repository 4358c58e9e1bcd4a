import { moved } from '../../generation/art/brush';
import { oklch } from '../../generation/art/colour';
import { emberPicture } from '../../generation/art/pictures/firePictures';
import { paintPart, WOOD } from '../../generation/art/pictures/parts';
import { type TraitLook, wire } from './trait.look';

const BURLAP = oklch(0.76, 0.08, 70);

/** A bulging sack on a stick, over its shoulder. */
export const stealsEmbersLook: TraitLook = {
  adorn({ build: { half, tall }, gear }) {
    gear.push({
      isBehind: true,
      wobble: 0.06,
      bounds: { x: -half - 38, y: -tall - 12, width: 42, height: 44 },
      paint: (pen) =>
        moved(pen, -half - 22, -tall - 2, () => {
          wire(pen, 'M24 12 L-4 -2', WOOD, 1.4);
          paintPart(pen, 'M-2 3 l-4 -8 6 3 6 -3 -4 8 C16 12 14 27 0 27 S-16 12 -2 3 z', BURLAP, [-5, 27]);
          moved(pen, 0, 17, () => emberPicture().paint(pen));
        }),
    });
  },
};
