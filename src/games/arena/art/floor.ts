// The snakes fly, as the serpent does. Far below them lie wooded isles, in a sea that mirrors the seed's sky.
import { lerp, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { stream, type Random } from '../../../engine/core/random';
import { bar, fill, glow, moved, oval, polygon, stroke, TURN, union } from '../../../generation/art/brush';
import { brighten, css, mix, type Colour } from '../../../generation/art/colour';
import type { Lighting } from '../../../generation/art/look';
import type { Palette } from '../../../generation/art/palette';
import { STRIP_WIDTH, type Mural, type Pen, type Strokes } from '../../../generation/art/picture';

interface Painter {
  pen: Pen;
  palette: Palette;
  random: Random;
  /** −1 if the light comes from the left. */
  side: number;
}

/** A square whose opposite edges join. */
export function floorMural({ seed, palette, sun }: Lighting): Mural {
  return {
    bounds: { x: 0, y: 0, width: STRIP_WIDTH, height: STRIP_WIDTH },
    *paint(pen) {
      const painter = { pen, palette, random: stream(seed, 'art', 'arena floor'), side: sun.side };
      const isles = scatterIsles(painter.random);
      yield* paintSea(painter);
      for (const shallow of [-2, -1]) {
        fill(pen, landAt(isles, shallow), css(palette.sky(0.85), 0.085));
        yield;
      }
      stroke(pen, landAt(isles, 0), css(palette.sky(1), 0.3), 9);
      for (const terrace of range(TERRACES)) {
        const colour = palette.scenery(0.78 - terrace * 0.17);
        paintRaised(painter, landAt(isles, terrace), colour, 7);
        yield;
        paintWoods(painter, isles, terrace, colour);
        yield;
      }
    },
  };
}

function* paintSea({ pen, palette, random }: Painter): Strokes {
  const anywhere = (): Point => ({ x: random.int(0, STRIP_WIDTH), y: random.int(0, STRIP_WIDTH) });
  bar(pen, 0, 0, STRIP_WIDTH, STRIP_WIDTH, css(mix(palette.sky(0.36), palette.fog(0.55), 0.5)));
  for (const descent of [0.2, 0.55, 0.62, 0.7, 0.8]) {
    const radius = random.between(480, 660);
    for (const spot of repeated(anywhere(), radius)) glow(pen, spot, radius, palette.sky(descent), 0.6);
    yield;
  }
  for (let count = 0; count < 420; count++) {
    const { x, y } = anywhere();
    const size = random.chance(0.15) ? 2 : 1;
    bar(pen, x, y, size, size, css(palette.light, random.between(0.15, 0.6) * palette.mood.stars));
  }
  for (let count = 0; count < 150; count++) {
    const width = random.between(8, 20);
    const ripple = `q${width / 2} 4 ${width} 0 q${width / 2} 4 ${width} 0`;
    const paint = css(palette.sky(1), random.between(0.08, 0.2));
    for (const { x, y } of repeated(anywhere(), width * 2)) stroke(pen, `M${x} ${y} ${ripple}`, paint, 1.5);
  }
  yield;
}

/** A shape with a lit rim toward the light, and a shadow away from it. */
function paintRaised({ pen, palette, side }: Painter, shape: Path2D, colour: Colour, height: number): void {
  moved(pen, -side * height * 0.6, height, () => fill(pen, shape, css(palette.ink, 0.3)));
  moved(pen, side * 1.3, -1.8, () => fill(pen, shape, css(mix(colour, palette.sky(0.8), 0.42))));
  fill(pen, shape, css(colour));
}

/** Clumps of trees along a terrace, and on the lowest the lamps of a hamlet. */
function paintWoods(painter: Painter, isles: readonly Isle[], terrace: number, ground: Colour): void {
  const { pen, palette, random } = painter;
  const about = ({ x, y }: Point, spread: number): Point => ({
    x: x + random.between(-spread, spread),
    y: y + random.between(-spread, spread),
  });
  const spots = isles
    .filter(({ height }) => terrace < Math.min(height, TERRACES - 2))
    .flatMap((isle) =>
      range(Math.ceil(isle.radius / 50)).map(() => edgeOf(isle, terrace + 0.42, random.between(0, TURN))),
    );

  const crowns = spots.flatMap((spot) =>
    range(random.int(3, 9)).flatMap(() => {
      const size = random.between(5, 10);
      return repeated(about(spot, 17), 20).map(({ x, y }) => oval(x, y, size));
    }),
  );
  paintRaised(painter, union(crowns), brighten(ground, -0.035), 4);
  if (terrace > 0) return;
  for (const spot of spots.filter(() => random.chance(0.3)))
    for (const lamp of range(random.int(3, 6)).flatMap(() => repeated(about(spot, 15), 9))) {
      glow(pen, lamp, 9, palette.lamp, 0.16);
      bar(pen, lamp.x - 1, lamp.y - 1, 2, 2, css(palette.lamp, 0.6));
    }
}

/** An island seen from above: terraces that shrink toward its peak. */
interface Isle extends Point {
  radius: number;
  /** How many terraces it has. */
  height: number;
  /** Its coast's waves, each with so many lobes. */
  waves: { lobes: number; depth: number; phase: number; twist: number }[];
}

const TERRACES = 5;
const COAST_POINTS = 120;

/** One to each cell of a loose grid, so that land and water are spread evenly. */
function scatterIsles(random: Random): Isle[] {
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
function edgeOf({ x, y, radius, height, waves }: Isle, terrace: number, angle: number): Point {
  const level = terrace < 0 ? radius - terrace * 26 : radius * lerp(1, 0.08, terrace / height);
  const swell = waves.reduce(
    (sum, { lobes, depth, phase, twist }) =>
      sum + depth * Math.sin(angle * lobes + phase + twist * Math.max(0, terrace)),
    1,
  );
  return { x: x + Math.cos(angle) * level * swell, y: y + Math.sin(angle) * level * swell };
}

/** All the land at or above a terrace. */
function landAt(isles: readonly Isle[], terrace: number): Path2D {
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
function repeated<Thing extends Point>(thing: Thing, reach: number): Thing[] {
  const copiesOf = (at: number): number[] =>
    [at - STRIP_WIDTH, at, at + STRIP_WIDTH].filter((copy) => copy > -reach && copy < STRIP_WIDTH + reach);
  return copiesOf(thing.x).flatMap((x) => copiesOf(thing.y).map((y) => ({ ...thing, x, y })));
}
