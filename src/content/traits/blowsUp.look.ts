import { centreOf } from '../../engine/core/geometry';
import { edged, moved, placed, star } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { trunkOf } from '../../generation/art/creatures/anatomy';
import { DANGER } from '../../generation/art/gameplayColours';
import { FLAME } from '../../generation/art/pictures/parts';
import { OWN_BLAST } from './blowsUp';
import { BONE, drawReach, type TraitLook, wire } from './trait.look';

/** Yellow and round, with a lit fuse. */
export const blowsUpLook: TraitLook = {
  colour: oklch(0.89, 0.17, 98),
  bulk: 0.1,
  adorn(anatomy) {
    const { tall, half } = anatomy.build;
    anatomy.trunk = trunkOf(anatomy.build, 0, 1, 1);
    anatomy.gear.push({
      bounds: { x: -half - 19, y: -tall - 17, width: 30, height: 30 },
      paint: (pen) =>
        moved(pen, 3 - half, 3 - tall, () => {
          wire(pen, 'M0 0 q-3 -12 -12 -10', BONE, 1.2);
          edged(pen, placed(star(6, 2, 5.5), -14, -10), css(FLAME), css(DANGER), 1);
        }),
    });
  },
  tell: (frame, { body }, _, progress) => drawReach(frame, centreOf(body), OWN_BLAST.radius, progress),
};
