import { lerp, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { fade, fill, glow, isolated, moved, oval, polygon, stroke, type Paint } from '../brush';
import { brighten, css, mix, oklch, type Colour } from '../colour';
import type { Palette } from '../palette';
import type { Pen } from '../picture';
import { landOf, waveProfile, type Profile } from './ridge';
import { plant, spread, type Depth, type Scene } from './scene';

/** A roof and a floor, joined by pillars that flare into arches. */
export interface Gallery {
  roof: number;
  floor: number;
  pillars: number;
  /** Half the width of a pillar's waist. Stalactites are in proportion. */
  girth: number;
}

const ROOF_SWING = 34;
const WIDEST_ARCH = 320;
const PILLAR_STEPS = 30;

/** Returns the floor, for things to grow on. */
export function* paintGallery(scene: Scene, depth: Depth, gallery: Gallery): Generator<void, Profile> {
  const { pen, random } = scene;
  const { rock, carve } = chisel(scene, depth);
  const roof = waveProfile(random, gallery.roof, ROOF_SWING, 4);
  for (const x of spread(random, gallery.pillars)) {
    carve(x, pillar(random, gallery));
    yield;
  }
  for (const x of spread(random, 46)) {
    carve(x, stalactite(random, roof(x) - 14, 26 + random.next() ** 3 * (90 + gallery.girth * 3)));
  }
  yield;
  fill(pen, landOf(roof, -ROOF_SWING), rock);
  return yield* paintFloor(scene, depth, gallery.floor);
}

/** Uneven ground and its stalagmites. */
export function* paintFloor(scene: Scene, depth: Depth, level: number): Generator<void, Profile> {
  const { pen, random } = scene;
  const { rock, carve } = chisel(scene, depth);
  const floor = waveProfile(random, level, 22, 3);
  for (const x of spread(random, 13)) {
    carve(x, stalagmite(random, floor(x) + 16, 22 + random.next() ** 2.5 * (60 + depth.nearness * 70)));
  }
  yield;
  fill(pen, landOf(floor, depth.foot), rock);
  yield;
  return floor;
}

/** The paint for rock at one depth, misty overhead and underfoot, and a way to set a shape in it with a lit rim. */
function chisel(
  scene: Scene,
  { nearness, foot }: Depth,
): { rock: Paint; carve: (x: number, shape: Path2D) => void } {
  const { pen, palette, sun } = scene;
  const tones = [0.62, 0.3, 0, 0.35].map((mist) =>
    mix(palette.scenery(nearness), palette.fog(nearness), mist),
  );
  const rock = fade(
    pen,
    0,
    foot,
    tones.map((tone) => css(tone)),
  );
  const rim = fade(
    pen,
    60,
    foot,
    [0, 0.8, 0.3].map((alpha) => css(palette.fog(nearness * 0.45), alpha)),
  );
  const carve = (x: number, shape: Path2D): void =>
    plant(scene, x, WIDEST_ARCH, () => {
      moved(pen, sun.side * (1.5 + nearness * 1.5), 0, () => fill(pen, shape, rim));
      fill(pen, shape, rock);
    });
  return { rock, carve };
}

function pillar(random: Random, { roof, floor, girth }: Gallery): Path2D {
  const [waist, lean] = [girth * random.between(0.6, 1.2), girth * random.between(-1, 1)];
  const flank = (side: number): Point[] =>
    range(PILLAR_STEPS + 1).map((step) => {
      const down = step / PILLAR_STEPS;
      const flare = 7.5 * (1 - down) ** 4.5 + 2.6 * down ** 5;
      const half = waist + girth * (flare + random.between(-0.1, 0.1));
      return { x: lean * down + side * half, y: lerp(roof - ROOF_SWING, floor + 24, down) };
    });
  return polygon([...flank(-1), ...flank(1).reverse()]);
}

function stalactite(random: Random, roof: number, length: number): Path2D {
  const half = 7 + length * random.between(0.1, 0.18);
  const shoulder = roof + length * random.between(0.2, 0.4);
  return new Path2D(
    `M${-half} ${roof} Q${-half * 0.35} ${shoulder} -1.5 ${roof + length} q1.5 4 3 0 Q${half * 0.45} ${shoulder} ${half} ${roof}`,
  );
}

/** Stout and round-headed: at this height anything sharp would be taken for spikes. */
function stalagmite(random: Random, floor: number, height: number): Path2D {
  const [half, head] = [16 + height * random.between(0.2, 0.3), 5 + height * 0.04];
  const [shoulder, top] = [floor - height * random.between(0.15, 0.35), floor - height];
  return new Path2D(
    `M${-half} ${floor} Q${-head * 1.6} ${shoulder} ${-head} ${top} a1 1 0 0 1 ${head * 2} 0 Q${head * 1.8} ${shoulder} ${half} ${floor}`,
  );
}

/** Which way each shard of a cluster leans, the outermost first so that the tallest is in front. */
const SHARD_LEANS = [-0.85, 0.8, -0.42, 0.38, 0];

export function crystalColour(palette: Palette): Colour {
  return oklch(0.84, 0.115, palette.sky(1).hue);
}

/** Not pink, which is for the mushrooms that lift. */
export const FUNGUS = oklch(0.66, 0.075, 215);

/** A cluster that stands on (0, ground). */
export function paintCrystals({ pen, palette, random }: Scene, ground: number, height: number): void {
  const colour = brighten(crystalColour(palette), -0.08);
  glow(pen, { x: 0, y: ground - height * 0.45 }, height * 1.15, colour, 0.3);
  for (const lean of SHARD_LEANS) {
    isolated(pen, () => {
      pen.translate(lean * height * 0.2, ground);
      pen.rotate(lean * 0.8 + random.between(-0.12, 0.12));
      paintShard(pen, height * (1 - Math.abs(lean) * 0.6) * random.between(0.8, 1), colour, palette.fog(0.6));
    });
  }
}

/** A prism standing on (0, 0), which glows at its tip and takes another colour at its root. */
function paintShard(pen: Pen, length: number, colour: Colour, root: Colour): void {
  const [half, shoulder] = [1.5 + length * 0.1, -length * 0.8];
  const face = (tip: Colour): CanvasGradient =>
    fade(pen, -length, 0, [css(tip), css(mix(tip, root, 0.4)), css(root)]);
  fill(
    pen,
    `M${-half * 0.7} 0 L${-half} ${shoulder} L0 ${-length} L${half} ${shoulder} L${half * 0.7} 0`,
    face(brighten(colour, -0.16)),
  );
  fill(
    pen,
    `M0 0 L${half * 0.1} ${shoulder + half * 0.4} L0 ${-length} L${half} ${shoulder} L${half * 0.7} 0`,
    face(colour),
  );
}

/** A family of giants, lit from their gills. Their caps are domed, so no one tries to land on them. */
export function paintMushrooms({ pen, palette, random }: Scene, ground: number): void {
  const side = random.side();
  for (const member of range(3)) {
    const height = random.between(140, 185) * 0.66 ** member;
    const x = side * member * (member % 2 ? 46 : -22);
    const [y, radius] = [ground - height, height * 0.27];
    glow(pen, { x, y }, radius * 2.3, FUNGUS, 0.3);
    const stalk = fade(pen, y, ground, [
      css(mix(FUNGUS, palette.fog(1), 0.55)),
      css(palette.fog(1)),
      css(palette.scenery(1)),
    ]);
    stroke(
      pen,
      `M${x / 3} ${ground} Q${x - side * height * 0.16} ${ground - height / 2} ${x} ${y}`,
      stalk,
      radius * 0.24,
    );
    isolated(pen, () => {
      pen.translate(x, y);
      pen.rotate(random.between(-0.25, 0.25));
      pen.scale(radius, radius);
      fill(pen, oval(0, 0, 0.96, 0.17), css(FUNGUS));
      const skin = fade(
        pen,
        -0.8,
        0,
        [0.72, 0.42].map((shade) => css(mix(FUNGUS, palette.fog(1), shade))),
      );
      fill(pen, 'M-1 0.02 C-0.95 -1 0.95 -1 1 0.02 Q0 -0.2 -1 0.02', skin);
      for (const spot of range(5)) {
        const size = random.between(0.04, 0.09);
        fill(pen, oval(spot * 0.3 - 0.6, spot % 2 ? -0.5 : -0.28, size * 1.3, size), css(FUNGUS, 0.75));
      }
    });
  }
}
