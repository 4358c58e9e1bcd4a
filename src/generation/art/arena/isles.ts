import { lerp, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { polygon, TURN, union } from '../brush';
import { STRIP_WIDTH } from '../picture';

/** An island seen from above: terraces that shrink toward its peak. */
export interface Isle extends Point {
  radius: number;
  /** How many terraces it has. */
  height: number;
  /** Its coast's waves, each with so many lobes. */
  waves: { lobes: number; depth: number; phase: number; twist: number }[];
}

export const TERRACES = 5;
const COAST_POINTS = 120;

/** One to each cell of a loose grid, so that land and water are spread evenly. */
export function scatterIsles(random: Random): Isle[] {
  const cell = STRIP_WIDTH / 3;
  const radii = random.shuffled([265, 225, 185, 150, 125, 100, 75, 55, 40]);
  return radii.map((radius, index) => ({
    x: ((index % 3) + random.between(0.2, 0.8)) * cell,
    y: (Math.floor(index / 3) + random.between(0.2, 0.8)) * cell,
    radius,
    height: Math.min(TERRACES, Math.ceil(radius / 45)),
    waves: [2, 3, 5, 8, 13].map((lobes) => ({
      lobes,
      depth: (random.between(0.2, 0.42) / lobes) * (lobes > 8 ? radius / 400 : 1),
      phase: random.between(0, TURN),
      twist: random.between(-0.55, 0.55),
    })),
  }));
}

/** A point on the edge of a terrace. The shore is terrace 0, and those below it are shallows. */
export function edgeOf({ x, y, radius, height, waves }: Isle, terrace: number, angle: number): Point {
  const level = terrace < 0 ? radius - terrace * 26 : radius * lerp(1, 0.08, terrace / height);
  const swell = waves.reduce(
    (sum, { lobes, depth, phase, twist }) =>
      sum + depth * Math.sin(angle * lobes + phase + twist * Math.max(0, terrace)),
    1,
  );
  return { x: x + Math.cos(angle) * level * swell, y: y + Math.sin(angle) * level * swell };
}

/** All the land at or above a terrace. */
export function landAt(isles: readonly Isle[], terrace: number): Path2D {
  return union(
    isles
      .filter(({ height }) => terrace < height)
      .flatMap((isle) => repeated(isle, isle.radius * 1.6 + 80))
      .map((isle) =>
        polygon(range(COAST_POINTS).map((step) => edgeOf(isle, terrace, (step / COAST_POINTS) * TURN))),
      ),
  );
}

/** A thing, and its copies where it reaches over the edge of the floor's tile. */
export function repeated<Thing extends Point>(thing: Thing, reach: number): Thing[] {
  const copiesOf = (at: number): number[] =>
    [at - STRIP_WIDTH, at, at + STRIP_WIDTH].filter((copy) => copy > -reach && copy < STRIP_WIDTH + reach);
  return copiesOf(thing.x).flatMap((x) => copiesOf(thing.y).map((y) => ({ ...thing, x, y })));
}
