import type { Point } from '../engine/core/geometry';
import { EMBER } from '../generation/art/gameplayColours';
import { BLAZE_CELS } from '../generation/art/pictures/firePictures';
import { FLAME } from '../generation/art/pictures/parts';
import { Depth } from './depths';
import { figures } from './figures';
import type { Frame } from './frame';
import { cel, type Mote, motes } from './motion';

/** px in radius of the picture that its light is stretched from. */
const GLOW = 60;

/** A fire that does not hurt. It rises from a point, and lights so many px around it. */
export function drawBlaze({ sprites, time, comfort }: Frame, { x, y }: Point, light: number): void {
  const [waver, depth] = [comfort.flashes ? Math.sin(time / 9) * 0.03 : 0, Depth.Prop];
  sprites.put(figures.glow(EMBER, GLOW), { x, y: y - 16, scaleX: (light / GLOW) * (1 + waver), depth });
  sprites.put(figures.blaze(cel(time, BLAZE_CELS, comfort.flashes ? 4 : 9)), { x, y, depth });
  for (const mote of motes(time, 6, 70))
    sprites.put(figures.spark(FLAME), { ...inSmoke({ x, y }, mote), scaleX: 0.8 * (1 - mote.age), depth });
}

/** Where something has got to that rises from a fire. */
export function inSmoke({ x, y }: Point, { age, stray }: Mote): Point {
  return { x: x + (stray * 12 + Math.sin(age * 6) * 8) * age, y: y - 14 - age * 120 };
}
