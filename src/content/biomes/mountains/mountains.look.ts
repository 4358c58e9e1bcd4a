import { clamp, lerp } from '../../../engine/core/geometry';
import { VIEW } from '../../../engine/core/units';
import { bar, fade, fill, isolated } from '../../../generation/art/brush';
import { css, mix, oklch } from '../../../generation/art/colour';
import { fronds, PENNANT, tallGrass } from '../../../generation/art/nearby';
import { DAYLIGHT } from '../../../generation/art/palette';
import type { Strokes } from '../../../generation/art/picture';
import { paintStreaks } from '../../../generation/art/scenery/clouds';
import { CASTLE, FALLS, OBSERVATORY, PAGODA, paintLandmark } from '../../../generation/art/scenery/landmarks';
import { paintPeak, pine, WIDEST_FLANK } from '../../../generation/art/scenery/peaks';
import { landOf, waveProfile } from '../../../generation/art/scenery/ridge';
import { awayFromSun, plant, spread, type Plane, type Scene } from '../../../generation/art/scenery/scene';
import { paintSky } from '../../../generation/art/scenery/sky';
import { blankLike } from '../../../generation/art/scratch';
import { BLIZZARD, LIGHTNING, MIST, SNOW } from '../../../generation/art/weather/drifts';
import { BIRDS } from '../../../generation/art/weather/wildlife';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { granite } from './granite.look';

/** No pine grows where the forest's vigour is under this. */
const CLEARING = 0.48;

/** A horn call over wide chords. */
const MUSIC: Style = {
  mode: MODES.lydian,
  tempo: [91, 97],
  swing: 0,
  space: 0.7,
  verses: ['12321251', '16321621', '15621521'],
  choruses: ['62356251', '56325621', '36523621'],
  isLush: true,
  verseGait: 'broad',
  chorusGait: 'lilting',
  band: { lead: 'horn', second: 'flute', chords: 'strings', arpeggio: 'bell', bass: 'roundBass' },
  arpeggios: ['2--3--4-2--3--1-', '1-2-3-4---3-2---'],
  basslines: ['x-----x-5-----..', 'x---------5-8->-'],
  drums: { kick: 'x.........o.....', shaker: '....x..o....x.o.', tom: '......o.x.....o.' },
};

export const mountainsLook: BiomeLook = {
  music: MUSIC,
  daylight: [DAYLIGHT.snowLight, DAYLIGHT.clearDay, DAYLIGHT.goldenHour],
  foreground: [fronds({ length: 8, breadth: 1.3 })],
  foliage: [tallGrass(oklch(0.74, 0.05, 75), 0.12), PENNANT],
  weather: { day: [BIRDS, MIST, SNOW], night: [MIST, SNOW], storm: [BLIZZARD, LIGHTNING] },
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

const CURTAINS = [
  { hem: 150, colour: oklch(0.8, 0.14, 200) },
  { hem: 215, colour: oklch(0.84, 0.15, 162) },
];

const FRINGE = oklch(0.58, 0.15, 295);
const RAY = { width: 3, length: 64 };

/** Curtains of upright rays, each the same strip of colour stretched. They thin out near the moon. */
function* paintAurora(scene: Scene): Strokes {
  const { pen, random } = scene;
  for (const { hem, colour } of CURTAINS) {
    const ray = blankLike(pen, 1, RAY.length);
    const stops = [
      css(FRINGE, 0),
      css(FRINGE, 0.16),
      ...[0.2, 0.42, 0.9, 0].map((alpha) => css(colour, alpha)),
    ];
    bar(ray, 0, 0, 1, RAY.length, fade(ray, 0, RAY.length, stops));
    const [bottom, length] = [waveProfile(random, hem, 80, 2), waveProfile(random, 140, 45, 9)];
    const [strength, shimmer] = [waveProfile(random, 0.42, 0.5, 2), waveProfile(random, 1, 0.22, 31)];
    isolated(pen, () => {
      // Rays sit on whole screen pixels, or the joins between them would show as stripes.
      const scale = pen.getTransform().a;
      const step = Math.ceil(RAY.width * scale) / scale;
      for (let x = 0; x < VIEW.width; x += step) {
        pen.globalAlpha = clamp(strength(x) * shimmer(x) * awayFromSun(scene, x), 0, 1);
        pen.drawImage(ray.canvas, x, bottom(x) - length(x), step, length(x));
      }
    });
    yield;
  }
}
