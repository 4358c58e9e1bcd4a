import { lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { bar, fade, fill, rounded } from '../../../generation/art/brush';
import { css } from '../../../generation/art/colour';
import { AERIALS, PENNANT } from '../../../generation/art/nearby';
import { DAYLIGHT } from '../../../generation/art/palette';
import { STRIP_WIDTH, type Strokes } from '../../../generation/art/picture';
import { paintBuilding, TALLEST_ROOF } from '../../../generation/art/scenery/buildings';
import { paintStreaks } from '../../../generation/art/scenery/clouds';
import {
  BIG_WHEEL,
  BRIDGE,
  CLOCK_TOWER,
  DOME,
  landmarkPlace,
  paintLandmark,
} from '../../../generation/art/scenery/landmarks';
import {
  awayFromSun,
  HORIZON,
  plant,
  spread,
  type Depth,
  type Plane,
  type Scene,
} from '../../../generation/art/scenery/scene';
import { paintSky } from '../../../generation/art/scenery/sky';
import { LIGHTNING, RAIN } from '../../../generation/art/weather/drifts';
import { AIRSHIP, BIRDS, EMBERS } from '../../../generation/art/weather/wildlife';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { masonry } from './masonry.look';

const TOWER_ODDS = 0.15;
/** px to each side of the landmark over which the skyline dips to show it. */
const SQUARE = 190;
const ARCHES = 12;

/** Night-time funk. */
const MUSIC: Style = {
  mode: MODES.dorian,
  tempo: [110, 117],
  swing: 0.16,
  space: 0.3,
  verses: ['14151471', '13471341', '17341741'],
  choruses: ['34753471', '47354751', '37243741'],
  isLush: true,
  verseGait: 'skipping',
  chorusGait: 'lilting',
  band: { lead: 'pulse', second: 'horn', chords: 'keys', arpeggio: 'marimba', bass: 'sawBass' },
  strum: 'x----.x--...x-..',
  arpeggios: ['..2..3..1..2..3.', '.1.2..3..2.1..2.'],
  basslines: ['x-.x..8.x-.5..>-', 'x-..x.8..x-.5->-', 'x--...x-..8.5.>.'],
  drums: { kick: 'x.....o...x.....', hat: 'o.x.o.x.o.x.o.xo', snare: '....x..o....x...' },
};

export const cityLook: BiomeLook = {
  music: MUSIC,
  daylight: [DAYLIGHT.clearDay, DAYLIGHT.goldenHour],
  foreground: [AERIALS],
  foliage: [PENNANT],
  weather: { day: [AIRSHIP, BIRDS, EMBERS], night: [AIRSHIP, BIRDS, EMBERS], storm: [RAIN, LIGHTNING] },
  *sky(scene) {
    yield* paintSky(scene);
    paintStreaks(scene, 7);
    if (scene.palette.mood.stars > 0.2) paintSearchlights(scene);
  },
  planes: [
    { parallax: 0.05, nearness: 0, top: 200, foot: 475, paint: skyline(40, 0.5) },
    {
      parallax: 0.13,
      nearness: 0.28,
      top: 120,
      foot: 520,
      *paint(scene, depth) {
        yield* skyline(23, 0.7)(scene, depth);
        yield* paintLandmark(scene, [BIG_WHEEL, BRIDGE, CLOCK_TOWER, DOME], 470);
      },
    },
    { parallax: 0.26, nearness: 0.62, top: 160, foot: 600, paint: skyline(12, 1) },
    {
      parallax: 0.45,
      nearness: 1,
      top: 320,
      foot: 680,
      *paint(scene, depth) {
        paintViaduct(scene, depth);
        yield* skyline(8, 1.25)(scene, depth);
      },
    },
  ],
  material: masonry,
};

function skyline(buildings: number, scale: number): Plane['paint'] {
  return function* (scene, depth): Strokes {
    const { random } = scene;
    const room = depth.foot - depth.top - TALLEST_ROOF * scale;
    for (const x of random.shuffled(spread(random, buildings))) {
      const isInSquare = Math.abs(x - landmarkPlace(scene)) < SQUARE;
      const tower = !isInSquare && random.chance(TOWER_ODDS);
      const stature = tower ? random.between(0.85, 1) : random.between(0.48, isInSquare ? 0.58 : 0.78);
      const height = room * stature * lerp(0.66, 1, awayFromSun(scene, x));
      const width = 2 * Math.round(random.between(24, 46) * scale);
      const building = { width, roofline: Math.round(depth.foot - height), scale, tower };
      plant(scene, x, width, (here) => paintBuilding(here, depth, building));
      yield;
    }
  };
}

function paintSearchlights({ pen, palette, random, sun }: Scene): void {
  const beam = fade(pen, 0, HORIZON, [css(palette.light, 0), css(palette.light, 0.15)]);
  for (const lean of [-1, 1]) {
    const x = VIEW.width / 2 - sun.side * random.between(100, 450);
    fill(pen, `M${x} ${HORIZON + 40} L${x + lean * random.between(90, 240) - 36} 0 h72 z`, beam);
  }
}

function paintViaduct({ pen, palette, random }: Scene, { foot }: Depth): void {
  const [deck, span] = [random.int(490, 515), STRIP_WIDTH / ARCHES];
  const stone = css(palette.scenery(0.62));
  const radius = span / 2 - 7;
  const arches = range(ARCHES).map(
    (arch) => `H${arch * span + 7} V${deck + 62} a${radius} ${radius} 0 0 1 ${radius * 2} 0 V${foot}`,
  );
  fill(pen, `M0 ${deck} V${foot} ${arches.join(' ')} H${STRIP_WIDTH} V${deck} z`, stone);

  // Dim, because a long bright line would be taken for a platform.
  const windows = css(palette.lamp, 0.28);
  const train = random.int(100, 1000);
  for (const carriage of range(5)) {
    const x = train + carriage * 52;
    fill(pen, rounded(x, deck - 14, 50, 13, 3), stone);
    for (const seat of range(5)) bar(pen, x + 5 + seat * 9, deck - 11, 5, 4, windows);
  }
}
