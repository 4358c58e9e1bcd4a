import { cellAt, type Point } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { CREATURE_SIZE } from '../../engine/physics/movement';
import { assemble, type Vitals } from '../../generation/art/creatures/assembly';
import type { Kit } from '../../generation/art/creatures/kit';
import type { Stance } from '../../generation/art/creatures/rig/stance';
import { Depth } from '../depths';
import { figures } from '../figures';
import type { Frame } from '../frame';

/** px above the floor at which a shadow has faded away. */
const SHADOW_REACH = 3 * BLOCK;

export interface Showing extends Vitals {
  depth: number;
  alpha?: number;
  /** Radians by which all of it is turned about its middle. */
  turn?: number;
}

/** Puts up a creature's parts. */
export function drawPuppet({ sprites }: Frame, kit: Kit, stance: Stance, showing: Showing): void {
  const { scale } = sprites;
  const { depth, alpha, turn = 0 } = showing;
  const [cos, sin, middle] = [Math.cos(turn), Math.sin(turn), CREATURE_SIZE / 2];
  // From a whole pixel, or each part would round its own way and the face would swim.
  const [left, floor] = [Math.round(stance.x * scale) / scale, Math.round(stance.y * scale) / scale];
  assemble(kit, stance, showing, (part, { x, y }, rotation, scaleX, scaleY) => {
    const placement = {
      x: left + x * cos - (y + middle) * sin,
      y: floor - middle + x * sin + (y + middle) * cos,
      rotation: rotation + turn,
      scaleX: Math.abs(scaleX),
      scaleY,
      depth,
      alpha,
    };
    sprites.put((scaleX < 0 && part.mirrored) || part, placement);
  });
}

export function drawShadow({ game: { blocks }, sprites }: Frame, feet: Point, size = 1): void {
  for (let row = cellAt(feet.y + BLOCK - 1); row * BLOCK < feet.y + SHADOW_REACH; row++) {
    if (!blocks.isFloor(cellAt(feet.x), row)) continue;
    const nearness = 1 - (row * BLOCK - feet.y) / SHADOW_REACH;
    sprites.put(figures.shadow(), {
      x: feet.x,
      y: row * BLOCK + 2,
      scaleX: (0.5 + nearness / 2) * size,
      scaleY: (0.5 + nearness / 2) * Math.sqrt(size),
      alpha: nearness,
      depth: Depth.Shadow,
    });
    return;
  }
}
