import { lerp } from '../../../engine/core/geometry';
import { fade, fill } from '../../../generation/art/brush';
import { css, mix } from '../../../generation/art/colour';
import type { Strokes } from '../../../generation/art/picture';
import { paintStreaks } from '../../../generation/art/scenery/clouds';
import { paintLandmark } from '../../../generation/art/scenery/landmark';
import { CASTLE, FALLS, OBSERVATORY, PAGODA } from '../../../generation/art/scenery/landmarks';
import { landOf, waveProfile } from '../../../generation/art/scenery/ridge';
import { awayFromSun, plant, spread, type Plane } from '../../../generation/art/scenery/scene';
import { paintSky } from '../../../generation/art/scenery/sky';
import type { BiomeArt } from '../../../generation/art/scenery/biomeArt';
import { paintAurora } from '../../../generation/art/biomes/mountains/aurora';
import { granite } from './granite.look';
import { paintPeak, WIDEST_FLANK } from '../../../generation/art/scenery/peaks';
import { pine } from '../../../generation/art/biomes/mountains/pine';

/** No pine grows where the forest's vigour is under this. */
const CLEARING = 0.48;

export const mountains: BiomeArt = {
  *sky(scene) {
    yield* paintSky(scene);
    if (scene.palette.mood.luminary === 'moon') yield* paintAurora(scene);
    else paintStreaks(scene, 6);
  },
  planes: [
    {
      parallax: 0.05,
      nearness: 0,
      top: 120,
      foot: 460,
      *paint(scene, depth) {
        yield* ridge(6, 0.4)(scene, depth);
        yield* paintLandmark(scene, [CASTLE, FALLS, OBSERVATORY, PAGODA], depth.foot);
      },
    },
    { parallax: 0.11, nearness: 0.24, top: 240, foot: 520, paint: ridge(7, 0.26) },
    { parallax: 0.2, nearness: 0.52, top: 360, foot: 580, paint: ridge(8, 0) },
    { parallax: 0.33, nearness: 0.78, top: 440, foot: 630, paint: pines(150, 52) },
    { parallax: 0.52, nearness: 1, top: 440, foot: 690, paint: pines(62, 120) },
  ],
  material: granite,
};

/** A range of peaks, with snow on some share of their height. */
function ridge(count: number, snow: number): Plane['paint'] {
  return function* (scene, depth): Strokes {
    const room = depth.foot - depth.top - 10;
    const peaks = spread(scene.random, count).map((x) => ({
      x,
      height:
        room * scene.random.between(0.62, 1) * lerp(0.55 + depth.nearness / 2, 1, awayFromSun(scene, x)),
    }));
    for (const { x, height } of peaks.sort((one, other) => other.height - one.height)) {
      plant(scene, x, height * WIDEST_FLANK, (here) => paintPeak(here, depth, height, snow));
      yield;
    }
  };
}

function pines(count: number, tallest: number): Plane['paint'] {
  return function* (scene, { nearness, foot }): Strokes {
    const { pen, palette, random } = scene;
    const ground = waveProfile(random, foot - 76, 28, 2);
    const vigour = waveProfile(random, 0.62, 0.5, 4);
    const colour = palette.scenery(nearness);
    const paint = fade(pen, foot - 130, foot, [css(colour), css(mix(colour, palette.fog(nearness), 0.5))]);
    for (const [index, x] of spread(random, count).entries()) {
      if (vigour(x) < CLEARING) continue;
      const height = tallest * vigour(x) * random.between(0.75, 1.15);
      plant(scene, x, height, () => fill(pen, pine(ground(x) + 4, height), paint));
      if (index % 8 === 0) yield;
    }
    fill(pen, landOf(ground, foot), paint);
    yield;
  };
}
