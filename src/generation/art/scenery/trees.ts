import { clamp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { fill, isolated, oval, stroke, TURN, union } from '../brush';
import { brighten, css, mix, oklch, tint, type Colour } from '../colour';
import type { Pen, Strokes } from '../picture';
import { Scratch } from '../scratch';
import { boughsTo, growTree, type Segment } from './lSystem';
import { themed, type Scene } from './scene';

export interface TreeSpecies {
  iteration: 3 | 4;
  height: number;
}

/** Leaves are drawn in clumps of so many segments. One by one they would be noise. */
const SEGMENTS_PER_CLUMP = { 3: 8, 4: 32 };

/** Shares of a tree's height. */
const BARE_TRUNK = 0.24;
const BRANCHES = 0.71;
const LOWEST_LEAF = 0.43;

/** The rest are pruned, so that sky and branches show through the crown. */
const LEAFY_SHARE = { 3: 0.9, 4: 0.5 };

/** Twigs deeper than this are no thinner. */
const THINNEST_DEPTH = 3;

const SEGMENTS_PER_STROKE = 200;

/** How far near leaves turn from the sky's colour toward their own: plain, in blossom, green or russet. */
const SEASONS = [
  { hue: 0, strength: 0 },
  { hue: 350, strength: 0.9 },
  { hue: 165, strength: 0.6 },
  { hue: 25, strength: 0.8 },
];

/** Paints a tree that stands on (0, 0), to be stamped many times. */
export function* prepareTree(scene: Scene, nearness: number, species: TreeSpecies): Generator<void, Scratch> {
  const { palette, random, sun } = scene;
  const { height, iteration } = species;
  const segments = fitted(growTree(iteration, random), height);
  const reach = Math.ceil(Math.max(...segments.map(({ to }) => Math.abs(to.x))) + height * 0.1);
  const scratch = new Scratch(scene.pen, { x: -reach, y: -height, width: reach * 2, height });
  const wood = palette.scenery(nearness);
  const clumps = clumpsOf(segments, species).filter(() => random.chance(LEAFY_SHARE[iteration]));
  yield;
  yield* paintWood(scratch.pen, boughsTo(clumps, segments), height, css(brighten(wood, -0.015)));

  const { hue, strength } = themed(scene, SEASONS);
  const inSeason = (colour: Colour): Colour => tint(colour, oklch(0.6, 0.11, hue), strength * nearness);
  const shaded = mix(brighten(wood, 0.015), inSeason(brighten(wood, 0.06)), strength);
  const lit = inSeason(brighten(mix(wood, palette.fog(nearness * 0.15), 0.8), strength * 0.16));
  const shapes = range(4).map(() => clumpShape(random, iteration === 4 ? 18 : 7));
  for (const [index, { x, y }] of clumps.entries()) {
    const [shape, size] = [random.pick(shapes), height * random.between(0.034, 0.056)];
    const light = clamp((sun.side * x * 1.3 - y * 1.1) / height - 0.35 + random.between(-0.12, 0.12), 0, 1);
    const leaves = (across: number, down: number, brightness: number): void =>
      isolated(scratch.pen, () => {
        scratch.pen.transform(size, 0, 0, size, x + across, y + down);
        fill(scratch.pen, shape, css(mix(shaded, lit, brightness)));
      });
    if (iteration === 4) leaves(sun.side * 1.5, -2.5, 0.22 + light * 0.78);
    leaves(0, 0, light * 0.55);
    if (index % 8 === 7) yield;
  }
  return scratch;
}

function fitted(segments: Segment[], height: number): Segment[] {
  const scale = (height * BRANCHES) / Math.max(...segments.map(({ to }) => -to.y));
  const fit = ({ x, y }: Point): Point => ({ x: x * scale, y: y * scale - height * BARE_TRUNK });
  return segments.map((segment) => ({ ...segment, from: fit(segment.from), to: fit(segment.to) }));
}

function* paintWood(pen: Pen, segments: Segment[], height: number, paint: string): Strokes {
  const [girth, fork] = [height * 0.012, -height * BARE_TRUNK];
  fill(
    pen,
    `M${-girth * 3} 0 Q${-girth} ${fork * 0.2} ${-girth} ${fork} H${girth} Q${girth} ${fork * 0.2} ${girth * 3} 0`,
    paint,
  );
  for (const depth of range(THINNEST_DEPTH + 1)) {
    const branches = segments.filter((segment) => Math.min(segment.depth, THINNEST_DEPTH) === depth);
    for (let first = 0; first < branches.length; first += SEGMENTS_PER_STROKE) {
      const path = pathOf(branches.slice(first, first + SEGMENTS_PER_STROKE));
      stroke(pen, path, paint, Math.max(0.9, (girth * 2) / 2 ** depth));
      yield;
    }
  }
}

function pathOf(segments: Segment[]): Path2D {
  const path = new Path2D();
  let tip: Point | undefined;
  for (const { from, to } of segments) {
    if (from.x !== tip?.x || from.y !== tip.y) path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
    tip = to;
  }
  return path;
}

/** The twigs that bear the clumps, from the top down, so that each overlaps the one above. */
function clumpsOf(segments: Segment[], { iteration, height }: TreeSpecies): Point[] {
  const size = SEGMENTS_PER_CLUMP[iteration];
  return range(segments.length / size)
    .map((clump) => segments.slice(clump * size, (clump + 1) * size))
    .map((twigs) => twigs.filter(({ isLeaf, depth }) => isLeaf && depth > 1))
    .filter((leaves) => leaves.length > size / 4)
    .map((leaves) => at(leaves, Math.floor(leaves.length / 2)).to)
    .filter(({ y }) => y < -height * LOWEST_LEAF)
    .sort((one, other) => one.y - other.y);
}

/** A flattened puff, about 1 in radius, with leaves round its edge. */
function clumpShape(random: Random, leaves: number): Path2D {
  const fringe = range(leaves).map((leaf) => {
    const [angle, size] = [
      ((leaf + random.next()) / leaves) * TURN,
      random.between(0.6, 1.1) / Math.sqrt(leaves),
    ];
    return oval(Math.cos(angle) * 1.1, Math.sin(angle) * 0.52, size * 1.45, size * 0.66, angle);
  });
  return union([oval(0, 0, 1.12, 0.56), ...fringe]);
}
