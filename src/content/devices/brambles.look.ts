import { lerp } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { edged, fill, placed, stroke } from '../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import type { Slab } from '../../generation/art/terrain/material';
import { OUTLINE } from '../../generation/art/terrain/rock';
import type { DeviceLook } from '../../objects/looks';

const CANE = oklch(0.48, 0.13, 32);
const UNDERGROWTH = oklch(0.42, 0.09, 150);
const THORN = 'M-3.8 0 Q-2 -6 1 -13 Q3 -6 3.8 0 z';
const CANES = 2;

/** Arching canes, whose thorns are white and red like the spikes. */
export const bramblesLook: DeviceLook = { paint: paintBrambles };

function paintBrambles(pen: Pen, { x, y, open, roll }: Slab, ink: string): void {
  const floor = y + BLOCK - OUTLINE;
  edged(pen, `M${x + 1} ${floor} l4 -10 5 4 5 -9 5 8 6 -8 4 9 5 -4 4 10 z`, css(UNDERGROWTH), ink, 1);
  for (const cane of range(CANES)) {
    // A cane may reach into the next cell of brambles, but never over safe ground.
    const left = cane === 0 ? x + (open.left ? 4 : -8) : x + 8 + roll('root') * 8;
    const right = cane === 0 ? x + 22 + roll('tip') * 8 : x + BLOCK + (open.right ? -4 : 6);
    const height = (cane === 0 ? 14 : 8) + roll('height', cane) * 5;
    const [middle, half] = [(left + right) / 2, (right - left) / 2];
    for (const thorn of range(3)) {
      const turn = lerp(-0.85, 0.85, thorn / 2) + (roll('thorn', cane * 3 + thorn) - 0.5) * 0.4;
      const root = [middle + Math.sin(turn) * half, floor - Math.cos(turn) * height, turn * 0.8] as const;
      edged(pen, placed(THORN, ...root), css(brighten(DANGER, 0.04)), ink, 1.2);
      fill(pen, placed('M-3.6 0 L-2.1 -5 H2.9 L3.6 0 z', ...root), css(WHITE));
    }
    const arch = `M${left} ${floor} A${half} ${height} 0 0 1 ${right} ${floor}`;
    stroke(pen, arch, ink, 5.6);
    stroke(pen, arch, css(brighten(CANE, cane * 0.1)), 3);
  }
}
