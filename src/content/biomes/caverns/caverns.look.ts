import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { bar, fade, fill, glow, oval } from '../../../generation/art/brush';
import { css, oklch } from '../../../generation/art/colour';
import { dripstones, tallGrass, vine } from '../../../generation/art/nearby';
import { STRIP_WIDTH, type Strokes } from '../../../generation/art/picture';
import {
  crystalColour,
  paintCrystals,
  paintFloor,
  paintGallery,
  paintMushrooms,
} from '../../../generation/art/scenery/caves';
import { CASTLE, FALLS, PAGODA, paintLandmark, TEMPLE } from '../../../generation/art/scenery/landmarks';
import { paintGloom, paintMotes, paintRays } from '../../../generation/art/scenery/lights';
import { plant, spread, type Scene } from '../../../generation/art/scenery/scene';
import { DRIPS } from '../../../generation/art/weather/drifts';
import { SPORES } from '../../../generation/art/weather/wildlife';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { basalt } from './basalt.look';

/** The far shore of the lake. */
const WATERLINE = 455;

const UNDERGROUND = { bend: 1.1, chroma: 0.9, lift: -0.06, luminary: 'hidden', stars: 0 } as const;

/** A heartbeat, and water dripping. */
const MUSIC: Style = {
  mode: MODES.phrygian,
  tempo: [70, 76],
  swing: 0,
  space: 1,
  verses: ['12171271', '16421621', '14621471'],
  choruses: ['63426321', '41674121', '67426721'],
  isLush: true,
  verseGait: 'lilting',
  chorusGait: 'broad',
  band: { lead: 'bell', second: 'harp', chords: 'choir', arpeggio: 'marimba', bass: 'roundBass' },
  arpeggios: ['0..2..4...1..3..', '..3.1..2..4..0..'],
  basslines: ['x-----..x-5-----', 'x--x--------5---'],
  drums: { kick: 'x..o............', rim: '........o.....o.', tom: '......o...x.....' },
};

const MOSS = oklch(0.62, 0.08, 190);

export const cavernsLook: BiomeLook = {
  music: MUSIC,
  foreground: [dripstones(true), dripstones(false)],
  foliage: [tallGrass(MOSS, 0.1), vine(MOSS, 0.16)],
  weather: { day: [DRIPS, SPORES] },
  moods: [
    { ...UNDERGROUND, zenith: [280, 238], sweep: [-68, -46] },
    { ...UNDERGROUND, zenith: [262, 280], sweep: [62, 56] },
    { ...UNDERGROUND, zenith: [300, 325], sweep: [95, 75] },
    { ...UNDERGROUND, zenith: [290, 265], sweep: [-52, -36] },
  ],
  sky: paintDepths,
  planes: [
    {
      parallax: 0.1,
      nearness: 0.2,
      top: 0,
      foot: 560,
      *paint(scene, depth) {
        yield* paintGallery(scene, depth, { roof: 120, floor: WATERLINE + 14, pillars: 5, girth: 17 });
        yield* paintLandmark(scene, [CASTLE, FALLS, PAGODA, TEMPLE], WATERLINE + 10, 0.75);
        paintLake(scene);
      },
    },
    {
      parallax: 0.25,
      nearness: 0.7,
      top: 0,
      foot: 630,
      *paint(scene, depth) {
        const floor = yield* paintGallery(scene, depth, { roof: 66, floor: 560, pillars: 3, girth: 30 });
        for (const x of spread(scene.random, 4)) {
          plant(scene, x, 160, (here) => paintCrystals(here, floor(x) + 8, here.random.between(80, 160)));
          yield;
        }
        paintMotes(scene, crystalColour(scene.palette), 34, 140, 540);
        paintGloom(scene.pen, 0, 1);
      },
    },
    {
      parallax: 0.48,
      nearness: 1,
      top: 320,
      foot: 680,
      *paint(scene, depth) {
        const floor = yield* paintFloor(scene, depth, 615);
        for (const x of spread(scene.random, 3)) {
          plant(scene, x, 190, (here) => paintMushrooms(here, floor(x) + 12));
          yield;
        }
      },
    },
  ],
  material: basalt,
};

/** The far end of the cave, where daylight falls through a hole in the roof. */
function* paintDepths(scene: Scene): Strokes {
  const { pen, palette, sun } = scene;
  const stops = [0.45, 0.45, 0.48, 0.52, 0.58].map((descent) => css(palette.sky(descent)));
  bar(pen, 0, 0, VIEW.width, VIEW.height, fade(pen, 0, WATERLINE, stops));
  yield;
  glow(pen, { x: sun.x, y: WATERLINE - 90 }, 380, palette.sky(1), 0.5);
  yield;
  const farthest = { parallax: 0, nearness: 0, top: 0, foot: WATERLINE + 40 };
  pen.globalAlpha = 0.4;
  yield* paintGallery(scene, farthest, { roof: 175, floor: WATERLINE - 10, pillars: 8, girth: 9 });
  pen.globalAlpha = 1;
  const source = { x: sun.x + sun.side * 110, y: -60 };
  const heading = Math.PI / 2 + sun.side * 0.24;
  yield* paintRays(scene, { source, heading, length: 720, rays: 4, colour: palette.light, alpha: 0.32 });
}

function paintLake(scene: Scene): void {
  const { pen, palette, random } = scene;
  const shine = palette.sky(0.72);
  const water = fade(pen, WATERLINE, 560, [css(shine), css(palette.fog(0.55)), css(palette.fog(0.7))]);
  bar(pen, 0, WATERLINE, STRIP_WIDTH, VIEW.height, water);
  const ripples = [css(palette.light, 0.26), css(palette.scenery(0.2), 0.4)];
  for (const x of range(4).flatMap(() => spread(random, 22))) {
    const out = random.next() ** 1.6;
    const ripple = oval(0, WATERLINE + 3 + out * 85, random.between(12, 40) * (1 + out), 0.7 + out);
    const paint = random.pick(ripples);
    plant(scene, x, 80, () => fill(pen, ripple, paint));
  }
}
