import { seconds } from '../../engine/core/units';
import { defineExplosive } from '../../engine/definitions';
import { BLAST_RADIUS } from '../../engine/simulation/explosives';

export const barrel = defineExplosive({
  kind: 'barrel',
  title: 'Barrel',
  text: 'A blow lights it and sends it off. Its blast hurts everyone, and sets off other barrels.',
  size: 32,
  fuse: seconds(0.9),
  radius: BLAST_RADIUS,
  strength: 6,
  harm: 2,
  isTouchy: true,
  setsFire: true,
});
