import { BLOCK } from '../../src/engine/core/units';
import { edged, oval } from '../../src/generation/art/brush';
import { css } from '../../src/generation/art/colour';
import { DANGER } from '../../src/generation/art/gameplayColours';
import type { DeviceLook } from '../../src/objects/looks';

export const coalsLook: DeviceLook = {
  // The point is the cell's top left.
  paint(pen, { x, y }, ink) {
    for (const across of [7, 20, 33])
      edged(pen, oval(x + across, y + BLOCK - 7, 7, 6), css(DANGER), ink, 1.2);
  },
};
