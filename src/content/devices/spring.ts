import { defineDevice } from '../../engine/definitions';

/** It throws a body a little over seven blocks. */
export const spring = defineDevice({
  kind: 'spring',
  title: 'Spring',
  text: 'It throws you high into the air, and bombs and barrels too.',
  letter: '^',
  odds: [1],
  launchSpeed: 1220,
});
