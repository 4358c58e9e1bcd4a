import { defineDevice } from '../../engine/definitions';

/** It throws a body a little over seven blocks. */
export const spring = defineDevice({ kind: 'spring', letter: '^', odds: [1], launchSpeed: 1220 });
