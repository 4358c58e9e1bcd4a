import { lerp } from '../../../../core/geometry';
import { range } from '../../../../core/lists';
import type { Random } from '../../../../core/random';
import { fade, fill, moved, polygon } from '../../brush';
import { css, mix } from '../../colour';
import { landOf, waveProfile, type Profile } from '../../scenery/ridge';
import { plant, spread, type Depth, type Scene } from '../../scenery/scene';

/** A roof and a floor, joined by pillars that flare into arches. */
export interface Gallery {
  roof: number;
  floor: number;
  pillars: number;
  /** Half the width of a pillar's waist. Dripstones are in proportion. */
  girth: number;
}

const ROOF_SWING = 34;
const PILLAR_STEPS = 30;

/** Returns the floor, for things to grow on. */
export function* paintGallery(scene: Scene, depth: Depth, gallery: Gallery): Generator<void, Profile> {
  const { pen, palette, random, sun } = scene;
  const { nearness, foot } = depth;
  const { girth } = gallery;
  const roof = waveProfile(random, gallery.roof, ROOF_SWING, 4);
  const floor = waveProfile(random, gallery.floor, 22, 3);
  const [dark, fog] = [palette.scenery(nearness), palette.fog(nearness)];
  const overhead = palette.scenery(lerp(nearness, 1, 0.55));
  const rock = fade(pen, 0, foot, [
    css(overhead),
    css(mix(overhead, dark, 0.6)),
    css(dark),
    css(mix(dark, fog, 0.6)),
  ]);
  const sheen = palette.fog(nearness * 0.45);
  const rim = fade(pen, gallery.roof, foot, [css(sheen, 0), css(sheen, 0.8), css(sheen, 0.3)]);
  const carve = (x: number, shape: Path2D): void =>
    plant(scene, x, girth * 10, () => {
      moved(pen, sun.side * (1.5 + nearness * 1.5), 0, () => fill(pen, shape, rim));
      fill(pen, shape, rock);
    });

  for (const x of spread(random, gallery.pillars)) {
    carve(x, pillar(random, gallery));
    yield;
  }
  for (const x of spread(random, 46)) {
    carve(x, dripstone(random, roof(x) - 14, 26 + random.next() ** 3 * (90 + girth * 2.4)));
  }
  yield;
  for (const x of spread(random, 18)) {
    carve(x, dripstone(random, floor(x) + 12, -24 - random.next() ** 2.5 * (50 + girth * 1.6)));
  }
  yield;
  fill(pen, landOf(roof, -ROOF_SWING), rock);
  fill(pen, landOf(floor, foot), rock);
  yield;
  return floor;
}

function pillar(random: Random, { roof, floor, girth }: Gallery): Path2D {
  const [waist, lean] = [girth * random.between(0.6, 1.2), girth * random.between(-1, 1)];
  const flank = (side: number): { x: number; y: number }[] =>
    range(PILLAR_STEPS + 1).map((step) => {
      const down = step / PILLAR_STEPS;
      const flare = 7.5 * (1 - down) ** 4.5 + 2.6 * down ** 5;
      const half = waist + girth * (flare + random.between(-0.1, 0.1));
      return { x: lean * down + side * half, y: lerp(roof - ROOF_SWING, floor + 24, down) };
    });
  return polygon([...flank(-1), ...flank(1).reverse()]);
}

/** Hangs from a level, or with a negative length stands on it. Its tip is blunt: spikes are sharp. */
function dripstone(random: Random, level: number, length: number): Path2D {
  const half = 7 + Math.abs(length) * random.between(0.1, 0.18);
  const tip = level + length;
  const shoulder = level + length * random.between(0.2, 0.4);
  return new Path2D(
    `M${-half} ${level} Q${-half * 0.35} ${shoulder} -1.5 ${tip} q1.5 ${Math.sign(length) * 4} 3 0 Q${half * 0.45} ${shoulder} ${half} ${level}`,
  );
}
