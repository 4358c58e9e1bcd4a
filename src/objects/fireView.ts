// Fire of both sorts: the flames that burn, and the blaze of a camp or a brazier.
import type { Point } from '../engine/core/geometry';
import { hearthOf, PLANK } from '../engine/simulation/elements';
import { EMBER } from '../generation/art/gameplayColours';
import { BLAZE_CELS } from '../generation/art/pictures/firePictures';
import { FLAME } from '../generation/art/pictures/parts';
import { Depth } from './depths';
import { figures } from './figures';
import { type Frame, isNear } from './frame';
import { cel, type Mote, motes } from './motion';

/** Flames stand low on a plank until they hurt. */
export function drawFires(frame: Frame): void {
  for (const fire of frame.game.state.fires) {
    const size = fire.age < PLANK.catches ? 0.45 : Math.min(1, (PLANK.dies + 8 - fire.age) / 8);
    if (size > 0 && isNear(frame, fire)) drawFlames(frame, hearthOf(frame.game, fire), size);
  }
}

/** Three tongues that stand on a point. */
export function drawFlames({ sprites, time }: Frame, { x, y }: Point, size: number): void {
  sprites.put(figures.light(EMBER, 36), { x, y: y - 10, alpha: size, depth: Depth.Prop });
  for (const side of [-1, 1, 0]) {
    const tall = size * (1 + 0.2 * Math.sin(time / 3 + side * 2 + x));
    sprites.put(figures.flame(true), {
      x: x + side * 13,
      y: y - 8 * tall,
      scaleX: size,
      scaleY: tall,
      depth: Depth.Effect,
    });
  }
}

/** px in radius of the picture that its light is stretched from. */
const GLOW = 60;

/** A fire that does not hurt. It rises from a point, and lights so many px around it. */
export function drawBlaze({ sprites, time, comfort }: Frame, { x, y }: Point, light: number): void {
  const [waver, depth] = [comfort.flashes ? Math.sin(time / 9) * 0.03 : 0, Depth.Prop];
  sprites.put(figures.light(EMBER, GLOW), { x, y: y - 16, scaleX: (light / GLOW) * (1 + waver), depth });
  sprites.put(figures.blaze(cel(time, BLAZE_CELS, comfort.flashes ? 4 : 9)), { x, y, depth });
  for (const mote of motes(time, 6, 70))
    sprites.put(figures.spark(FLAME), { ...inSmoke({ x, y }, mote), scaleX: 0.8 * (1 - mote.age), depth });
}

/** Where something has got to that rises from a fire. */
export function inSmoke({ x, y }: Point, { age, stray }: Mote): Point {
  return { x: x + (stray * 12 + Math.sin(age * 6) * 8) * age, y: y - 14 - age * 120 };
}
