// What the serpent lets fly. Nothing goes further than the view is sure to reach, so its source is always seen.
import { type Box, type Point, velocityToward } from '../../../engine/core/geometry';
import { seconds } from '../../../engine/core/units';
import { ahead } from '../../../engine/core/vectors';
import { defineShot, type ShotType } from '../../../engine/definitions';
import { boxOfShot } from '../../../engine/simulation/projectiles';

export const fireball = defineShot({
  kind: 'fireball',
  speed: 7,
  ticks: seconds(1.1),
  size: 28,
  isHostile: true,
});

export const groundswell = defineShot({
  kind: 'groundswell',
  speed: 11,
  ticks: seconds(0.7),
  size: 22,
  isHostile: true,
  isLow: true,
});

/** A shot that is to be fired at one step of a strike. */
export interface Salvo {
  step: number;
  shot: ShotType;
  from: Point;
  toward: Point;
}

/** Where it is after some ticks of flight. */
export function flown({ shot, from, toward }: Salvo, ticks: number): Point {
  return ahead(from, velocityToward(from, toward, shot.speed), ticks);
}

/** Those that are under way at a step, if nothing has stopped them. */
export function shotsAt(volley: readonly Salvo[], step: number): Box[] {
  return volley
    .filter((it) => step >= it.step && step < it.step + it.shot.ticks)
    .map((it) => boxOfShot({ size: it.shot.size, ...flown(it, step - it.step + 1) }));
}
