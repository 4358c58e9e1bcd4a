import { counted } from '../../engine/core/text';
import { seconds } from '../../engine/core/units';
import { defineExplosive, definePickup } from '../../engine/definitions';
import { BLAST_RADIUS, throwBomb } from '../../engine/simulation/explosives';

export const litBomb = defineExplosive({
  kind: 'bomb',
  size: 18,
  fuse: seconds(1.2),
  radius: BLAST_RADIUS,
  strength: 6,
  harm: 1,
  isTouchy: true,
});

export const bomb = definePickup({
  kind: 'bomb',
  words: (count) => counted(count, 'bomb'),
  text: 'Throw one with {useGear}, and stand back.',
  purpose: 'blasting',
  use(game) {
    throwBomb(game, litBomb);
    return true;
  },
});
