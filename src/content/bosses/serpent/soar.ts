// The flight that offers its back: a long, slow ramp from the floor at one wall to the sky at the other.
import { clamp, lerp, type Point, type Side } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import { wave } from './flight';
import { CRUISE_SPEED, FLOOR } from './serpentState';

/** px: from the wall to its foot, across, and the heights of its ends. A rider's bounce stays on the screen. */
const RAMP = { inset: 110, length: 1090, foot: FLOOR - 80, top: 250 };
/** px, and waves along the ramp. */
const SWELL = { height: 16, waves: 2.5 };
/** It lays its body out quickly, and then glides far slower than a rider runs. */
export const LAYING = { ticks: seconds(1.2), braking: seconds(0.5) };
const GLIDE = { ticks: seconds(2.6), speed: 1.5 };
/** What each lit plate adds to a flight: a bounce, so that a rider who keeps on is not thrown off. */
export const LINGER_TICKS = seconds(0.65);

/** `side` is the wall that it starts from. */
export function footOfRamp(side: Side, lairWidth: number): Point {
  return { x: side < 0 ? RAMP.inset : lairWidth - RAMP.inset, y: RAMP.foot };
}

/** Where its head is on each tick. */
export function rampFrom(foot: Point, side: Side, lairWidth: number): Point[] {
  // It may have turned short of the foot, and must not leave by the far wall.
  const room = (side < 0 ? lairWidth - foot.x : foot.x) - RAMP.inset;
  const scale = Math.min(1, room / RAMP.length);
  let way = 0;
  return range(LAYING.ticks + GLIDE.ticks).map((tick) => {
    way += lerp(CRUISE_SPEED, GLIDE.speed, clamp((tick - LAYING.ticks) / LAYING.braking + 0.5, 0, 1));
    const share = way / RAMP.length;
    return {
      x: foot.x - side * way * scale,
      y: lerp(foot.y, RAMP.top, share) + SWELL.height * wave(share * SWELL.waves),
    };
  });
}
