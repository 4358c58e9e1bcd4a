import type { Place } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { fade, fill, oval, stroke } from '../../generation/art/brush';
import { css } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import type { Slab } from '../../generation/art/terrain/material';
import { Depth } from '../../objects/depths';
import { figures } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { DeviceLook } from '../../objects/looks';
import { motes } from '../../objects/motion';
import { MOLTEN, WHITE_HOT } from './machineParts.look';

/** px: as deep as spikes are tall, and the height of its swell. */
const [DEPTH, SWELL] = [18, 5];

export const lavaLook: DeviceLook = { paint: paintLava, draw: drawHeat };

function paintLava(pen: Pen, { x, y }: Slab, ink: string): void {
  const [top, floor] = [y + BLOCK - DEPTH, y + BLOCK];
  // It ends as high as it begins, so that a pool has no seams.
  const surface = `M${x} ${top} q${BLOCK / 4} ${-SWELL} ${BLOCK / 2} 0 t${BLOCK / 2} 0`;
  stroke(pen, surface, ink, 4);
  const heat = fade(pen, top - SWELL, floor, [css(WHITE_HOT), css(MOLTEN), css(DANGER), css(DANGER)]);
  fill(pen, `${surface} V${floor} H${x} z`, heat);
  const across = 8 + ((x * 7) % 23);
  fill(pen, oval(x + across, top + 9, 4, 1.6), css(MOLTEN));
}

function drawHeat({ sprites, time }: Frame, { column, row }: Place): void {
  const [x, y] = [(column + 0.5) * BLOCK, (row + 1) * BLOCK - DEPTH];
  if (column % 2 === 0) sprites.put(figures.light(MOLTEN, 60), { x, y, alpha: 0.4, depth: Depth.Prop });
  for (const { age, stray } of motes(time + column * 37, 1, 70))
    sprites.put(figures.glow(WHITE_HOT, 5), {
      x: x + stray * 16,
      y: y - age * 30,
      alpha: 1 - age,
      depth: Depth.Prop,
    });
}
