import { around, glow, stroke } from '../../../generation/art/brush';
import { css } from '../../../generation/art/colour';
import { CHAINS, LOOSE_CHAIN } from '../../../generation/art/nearby';
import { STRIP_WIDTH } from '../../../generation/art/picture';
import { landmarkPlace } from '../../../generation/art/scenery/landmarks';
import { plant } from '../../../generation/art/scenery/scene';
import { STILL, type Drift } from '../../../generation/art/weather/drift';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { paintFurnaces, paintLadle, paintSheds } from './furnaces.look';
import { paintNave, paintVault } from './hall.look';
import { ironwork } from './ironwork.look';
import { paintBoilers, paintGantry, paintWheelwork } from './machines.look';

/** Each runs from a cold roof down to the fire, by way of violet and red: by way of green it would turn to mud. */
const INDOORS = { bend: 1.5, chroma: 0.95, lift: -0.07, luminary: 'hidden', stars: 0 } as const;

/** Where the great wheels stand, in shares of the strip from the ladle. */
const WHEEL_PITS = [0.28, 0.72];

const MINOR_PENTATONIC = [0, 3, 5, 7, 10];

/** Pistons, and a hammer on the off beat. */
const MUSIC: Style = {
  mode: MODES.aeolian,
  tuneMode: MINOR_PENTATONIC,
  tempo: [130, 137],
  swing: 0,
  space: 0.45,
  verses: ['11371171', '14371471', '13171341'],
  choruses: ['43174371', '63476371', '34173471'],
  isLush: false,
  verseGait: 'driving',
  chorusGait: 'skipping',
  band: { lead: 'pulse', second: 'reed', chords: 'strings', arpeggio: 'bell', bass: 'sawBass' },
  strum: 'x--x--x-x--x--x-',
  arpeggios: ['..3...3...3..23.', '3..0..2.3..0..2.'],
  basslines: ['x.xx8.x.x.xx8.>.', 'x.x.xx8.x.x.5x>.'],
  drums: { kick: 'x...x...x...x...', rim: '..x..ox...x..oxo', snare: '....x.......x..o' },
};

/** Thin streaks, three to a picture. A round one would be taken for an ember to pick up. */
const SPARKS: Drift = {
  name: 'sparks',
  count: 16,
  velocity: { x: 0.45, y: -1.1 },
  sway: 18,
  parallax: 0.6,
  band: [120, 740],
  frames: 2,
  frameTicks: Infinity,
  twinkles: true,
  picture: ({ lamp }, which) => ({
    bounds: around(24),
    paint(pen) {
      const streaks = which ? 'M-18 6 l2 -5 M6 19 l1 -3 M16 -15 l2 -4' : 'M-10 -14 l1 -4 M14 12 l3 -6';
      stroke(pen, streaks, css(lamp, 0.14), 5);
      stroke(pen, streaks, css(lamp, 0.9), 1.2);
    },
  }),
};

/** It rises between the wheels and the pillars. */
const STEAM: Drift = {
  ...STILL,
  name: 'steam',
  count: 6,
  velocity: { x: 0.16, y: -0.35 },
  sway: 12,
  parallax: 0.25,
  layer: 2,
  band: [280, 680],
  picture: (palette) => ({
    bounds: around(70),
    paint(pen) {
      glow(pen, { x: -14, y: 16 }, 52, palette.sky(0.95), 0.2);
      glow(pen, { x: 12, y: -12 }, 56, palette.light, 0.12);
    },
  }),
};

export const foundryLook: BiomeLook = {
  music: MUSIC,
  foreground: [CHAINS],
  foliage: [LOOSE_CHAIN],
  weather: { day: [STEAM, SPARKS] },
  moods: [
    { ...INDOORS, zenith: [246, 262], sweep: [172, 160] },
    { ...INDOORS, zenith: [290, 304], sweep: [130, 118] },
    { ...INDOORS, bend: 1.1, chroma: 0.85, zenith: [222, 234], sweep: [200, 192] },
    { ...INDOORS, zenith: [268, 280], sweep: [128, 118] },
  ],
  sky: paintNave,
  planes: [
    {
      parallax: 0.06,
      nearness: 0.04,
      top: 80,
      foot: 520,
      *paint(scene, depth) {
        yield* paintFurnaces(scene, depth);
        plant(scene, landmarkPlace(scene), 260, (here) => paintLadle(here, depth.foot));
        yield;
      },
    },
    {
      parallax: 0.18,
      nearness: 0.45,
      top: 200,
      foot: 640,
      *paint(scene, depth) {
        yield* paintGantry(scene, depth);
        yield* paintSheds(scene, depth);
        for (const share of WHEEL_PITS) {
          plant(scene, (landmarkPlace(scene) + share * STRIP_WIDTH) % STRIP_WIDTH, 340, (here) =>
            paintWheelwork(here, depth),
          );
          yield;
        }
      },
    },
    {
      parallax: 0.4,
      nearness: 0.72,
      top: 0,
      foot: 720,
      *paint(scene, depth) {
        yield* paintVault(scene, depth);
        yield* paintBoilers(scene, depth);
      },
    },
  ],
  material: ironwork,
};
