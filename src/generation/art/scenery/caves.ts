import { lerp, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { fade, fill, moved, polygon, type Paint } from '../brush';
import { css, mix } from '../colour';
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
