// The shapes that the serpent's strikes are made of. Each gives the points after its start, `speed` px apart.
import { distance, lerp, type Point, type Side } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { ahead, rotated, turnOf } from '../../../engine/core/vectors';

export function line(from: Point, to: Point, speed: number): Point[] {
  const steps = Math.ceil(distance(from, to) / speed);
  return range(steps).map((step) => {
    const share = (step + 1) / steps;
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  });
}

/** A parabola. Its points are evenly spaced in time, as a thrown thing's are. */
export function arch(from: Point, to: Point, height: number, speed: number): Point[] {
  const steps = Math.ceil((distance(from, to) + 1.5 * height) / speed);
  return range(steps).map((step) => {
    const share = (step + 1) / steps;
    return {
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share) - 4 * height * share * (1 - share),
    };
  });
}

interface Curl {
  centre: Point;
  /** The unit vector from the centre to the start. */
  from: Point;
  /** At the start and at the end. */
  radii: readonly [number, number];
  turns: number;
  /** 1 is clockwise. */
  side: Side;
}

/** An arc, or with two different radii a spiral. */
export function curl({ centre, from, radii, turns, side }: Curl, speed: number): Point[] {
  const points: Point[] = [];
  const whole = turns * 2 * Math.PI;
  let [spoke, radius] = [from, radii[0]];
  for (let angle = 0; angle < whole;) {
    const step = Math.min(speed / radius, whole - angle);
    angle += speed / radius;
    spoke = rotated(spoke, turnOf(step), side);
    radius = lerp(radii[0], radii[1], Math.min(1, angle / whole));
    points.push(ahead(centre, spoke, radius));
  }
  return points;
}
