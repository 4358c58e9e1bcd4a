import { lerp } from '../../../engine/core/geometry';
import { around, fill, stroke } from '../../../generation/art/brush';
import { css, oklch } from '../../../generation/art/colour';
import { PENNANT, tallGrass, vine } from '../../../generation/art/nearby';
import { DAYLIGHT } from '../../../generation/art/palette';
import { paintStreaks } from '../../../generation/art/scenery/clouds';
import { landmarkPlace } from '../../../generation/art/scenery/landmarks';
import { awayFromSun, spread } from '../../../generation/art/scenery/scene';
import { paintSky } from '../../../generation/art/scenery/sky';
import { STILL, type Drift } from '../../../generation/art/weather/drift';
import { LEAVES, LIGHTNING, RAIN } from '../../../generation/art/weather/drifts';
import { AIRSHIP, BALLOONS, BIRDS, FIREFLIES } from '../../../generation/art/weather/wildlife';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { paintSwell, paintTowers } from './cloudscape.look';
import { paintIsle } from './isles.look';
import { limestone } from './limestone.look';

/** Half the width of the isle that a world is known by. */
const GREAT_ISLE = 130;

/** The major mode without its fourth, so that nothing pulls the tune down. */
const OPEN_MAJOR = [0, 2, 4, 7, 9, 11];

/** Long notes on a flute, over a harp that never lands. */
const MUSIC: Style = {
  mode: MODES.ionian,
  tuneMode: OPEN_MAJOR,
  tempo: [98, 100],
  swing: 0,
  space: 0.9,
  verses: ['14651451', '13641341', '15641541'],
  choruses: ['45364551', '64156451', '41654151'],
  isLush: true,
  verseGait: 'broad',
  chorusGait: 'broad',
  band: { lead: 'flute', second: 'bell', chords: 'choir', arpeggio: 'harp', bass: 'roundBass' },
  arpeggios: ['0-1-2-3-4-5---4-', '0-2-4---1-3-5---', '01234---5---3---'],
  basslines: ['x-----------5---', 'x-------8-----5-'],
  drums: { shaker: '..o.x.o...o.x.oo', kick: 'x.........o.....', rim: '........x.......' },
};

/** A thin curl of wind. */
const GUSTS: Drift = {
  ...STILL,
  name: 'gust',
  count: 3,
  velocity: { x: -2.2, y: 0 },
  sway: 10,
  parallax: 0.6,
  band: [140, 640],
  twinkles: true,
  picture: ({ light }) => ({
    bounds: around(72, 16),
    paint: (pen) =>
      stroke(pen, 'M70 2 Q20 -6 -20 3 T-66 0 a7 7 0 1 1 12 -5 M48 10 q-30 -4 -56 3', css(light, 0.2), 1.1),
  }),
};

/** How far the wing tips are raised, frame by frame. */
const WING_BEAT = [-3, -1, 1.5, -1];

/** Where each bird of a skein flies, from its middle. */
const SKEIN = [
  [30, 0],
  [18, -6],
  [15, 7],
  [5, -11],
  [0, 13],
  [-9, -17],
  [-15, 18],
  [-29, 23],
] as const;

const GEESE: Drift = {
  ...BIRDS,
  name: 'geese',
  count: 1,
  velocity: { x: 0.4, y: 0 },
  parallax: 0.1,
  band: [200, 340],
  frames: WING_BEAT.length,
  frameTicks: 12,
  picture: (palette, beat) => ({
    bounds: around(36, 28),
    paint(pen) {
      for (const [bird, [x, y]] of SKEIN.entries()) {
        const tip = WING_BEAT[(beat + bird) % WING_BEAT.length] ?? 0;
        const wings = `M${x - 5} ${y + tip} Q${x - 2} ${y - 2} ${x} ${y} Q${x + 2} ${y - 2} ${x + 5} ${y + tip} L${x} ${y + 1.5}`;
        fill(pen, wings, css(palette.scenery(0.75)));
      }
    },
  }),
};

const GREEN = oklch(0.72, 0.11, 140);

export const skyLook: BiomeLook = {
  music: MUSIC,
  daylight: [DAYLIGHT.clearDay, DAYLIGHT.goldenHour],
  foliage: [tallGrass(GREEN, 0.3), vine(GREEN, 0.3), PENNANT],
  weather: {
    day: [BALLOONS, GEESE, GUSTS, LEAVES],
    night: [AIRSHIP, GUSTS, FIREFLIES],
    storm: [RAIN, GUSTS, LIGHTNING],
  },
  *sky(scene) {
    yield* paintSky(scene);
    paintStreaks(scene, 6);
  },
  planes: [
    {
      parallax: 0.03,
      nearness: 0,
      top: 80,
      foot: 560,
      *paint(scene, depth) {
        yield* paintSwell(scene, { level: 418, size: 9, nearness: 0 });
        yield* paintTowers(scene, depth.top, 450);
        yield* paintSwell(scene, { level: 440, size: 14, nearness: 0.03 });
        yield* paintSwell(scene, { level: 462, size: 20, nearness: 0.08 });
      },
    },
    {
      parallax: 0.09,
      nearness: 0.3,
      top: 80,
      foot: 640,
      *paint(scene) {
        const { random } = scene;
        for (const x of spread(random, 7)) {
          if (Math.abs(x - landmarkPlace(scene)) < GREAT_ISLE * 1.5) continue;
          const y = lerp(370, random.between(170, 340), awayFromSun(scene, x));
          yield* paintIsle(scene, { x, y, half: random.between(18, 50), nearness: 0.08 });
        }
        yield* paintIsle(scene, { x: landmarkPlace(scene), y: 270, half: GREAT_ISLE, nearness: 0.3 });
        yield* paintSwell(scene, { level: 500, size: 28, nearness: 0.17 });
        yield* paintSwell(scene, { level: 540, size: 36, nearness: 0.28 });
      },
    },
    {
      parallax: 0.2,
      nearness: 0.55,
      top: 440,
      foot: 700,
      *paint(scene) {
        yield* paintSwell(scene, { level: 594, size: 48, nearness: 0.42 });
      },
    },
    {
      parallax: 0.42,
      nearness: 0.75,
      top: 480,
      foot: 720,
      *paint(scene) {
        yield* paintSwell(scene, { level: 650, size: 58, nearness: 0.56 });
        yield* paintSwell(scene, { level: 705, size: 64, nearness: 0.66 });
      },
    },
  ],
  material: limestone,
};
