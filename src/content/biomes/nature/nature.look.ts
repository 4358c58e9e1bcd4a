import { lerp } from '../../../engine/core/geometry';
import { fade, fill, oval } from '../../../generation/art/brush';
import { css, mix, oklch } from '../../../generation/art/colour';
import { fronds, tallGrass, vine } from '../../../generation/art/nearby';
import { DAYLIGHT } from '../../../generation/art/palette';
import type { Strokes } from '../../../generation/art/picture';
import { paintCumulus } from '../../../generation/art/scenery/clouds';
import {
  CASTLE,
  FALLS,
  landmarkPlace,
  PAGODA,
  paintLandmark,
  TEMPLE,
  WINDMILL,
} from '../../../generation/art/scenery/landmarks';
import { paintMotes, paintRays } from '../../../generation/art/scenery/lights';
import { landOf, waveProfile, type Profile } from '../../../generation/art/scenery/ridge';
import {
  awayFromSun,
  plant,
  spread,
  type Depth,
  type Plane,
  type Scene,
} from '../../../generation/art/scenery/scene';
import { paintSky } from '../../../generation/art/scenery/sky';
import { prepareTree, type TreeSpecies } from '../../../generation/art/scenery/trees';
import { LEAVES, LIGHTNING, RAIN } from '../../../generation/art/weather/drifts';
import { BALLOONS, BIRDS, FIREFLIES } from '../../../generation/art/weather/wildlife';
import { MODES } from '../../../generation/music/harmony';
import type { Style } from '../../../generation/music/style';
import type { BiomeLook } from '../../../objects/looks';
import { earth } from './earth.look';

interface Wood extends TreeSpecies {
  trees: number;
}

/** How far above a plane's foot its hills roll, and by how much. */
const HILLS = { rise: 75, swing: 36 };

/** px to each side of the landmark over which trees are smaller, to show it. */
const GLADE = 300;

/** A walking folk tune. */
const MUSIC: Style = {
  mode: MODES.mixolydian,
  tempo: [101, 108],
  swing: 0.1,
  space: 0.4,
  verses: ['17141741', '14171471', '16471671'],
  choruses: ['41274171', '64176471', '74257451'],
  isLush: false,
  verseGait: 'lilting',
  chorusGait: 'broad',
  band: { lead: 'flute', second: 'marimba', chords: 'strings', arpeggio: 'harp', bass: 'roundBass' },
  arpeggios: ['0-2-1-2-3-2-1-2-', '0-12-.3-0-12-.2-'],
  basslines: ['x--.5-..x--.5->-', 'x----.5-8---5->-'],
  drums: { kick: 'x.......x.......', shaker: 'o.xoo.x.o.xoo.x.', rim: '....x.....o.x...' },
};

const GREEN = oklch(0.72, 0.11, 140);

export const natureLook: BiomeLook = {
  music: MUSIC,
  daylight: [DAYLIGHT.clearDay, DAYLIGHT.goldenHour],
  foreground: [fronds({ length: 9, breadth: 2.6 })],
  foliage: [tallGrass(GREEN, 0.3), vine(GREEN, 0.2)],
  weather: { day: [BALLOONS, BIRDS, LEAVES], night: [FIREFLIES], storm: [RAIN, LIGHTNING] },
  *sky(scene) {
    const { palette, sun } = scene;
    yield* paintSky(scene);
    yield* paintCumulus(scene, 5);
    const heading = Math.PI / 2 + sun.side * 0.3;
    yield* paintRays(scene, {
      source: sun,
      heading,
      length: 420,
      rays: 7,
      colour: palette.light,
      alpha: 0.07,
    });
    yield* paintLandmark(scene, [CASTLE, FALLS, PAGODA, TEMPLE, WINDMILL], 445);
  },
  planes: [
    {
      parallax: 0.05,
      nearness: 0,
      top: 320,
      foot: 500,
      paint: wood({ iteration: 3, height: 64, trees: 36 }),
    },
    {
      parallax: 0.14,
      nearness: 0.28,
      top: 320,
      foot: 560,
      paint: wood({ iteration: 3, height: 130, trees: 13 }),
    },
    {
      parallax: 0.28,
      nearness: 0.6,
      top: 200,
      foot: 620,
      paint: wood({ iteration: 4, height: 280, trees: 7 }),
    },
    {
      parallax: 0.5,
      nearness: 1,
      top: 40,
      foot: 680,
      *paint(scene, depth) {
        yield* wood({ iteration: 4, height: 540, trees: 3 })(scene, depth);
        paintMotes(scene, scene.palette.lamp, 26, 400, 590);
      },
    },
  ],
  material: earth,
};

function wood(species: Wood): Plane['paint'] {
  return function* (scene, depth): Strokes {
    const { random } = scene;
    const ground = waveProfile(random, depth.foot - HILLS.rise, HILLS.swing, 2);
    const trees = [yield* prepareTree(scene, depth.nearness, species)];
    if (species.iteration < 4) trees.push(yield* prepareTree(scene, depth.nearness, species));
    for (const x of spread(random, species.trees)) {
      const tree = random.pick(trees);
      const openness = Math.min(awayFromSun(scene, x), Math.abs(x - landmarkPlace(scene)) / GLADE);
      const size = random.between(0.7, 1) * lerp(1 - depth.nearness * 0.5, 1, openness);
      plant(scene, x, tree.bounds.width / 2, ({ pen }) => {
        pen.translate(0, ground(x) + 6);
        tree.stamp(size);
      });
      yield;
    }
    yield* paintHills(scene, depth, ground);
  };
}

function* paintHills(scene: Scene, { nearness, foot }: Depth, ground: Profile): Strokes {
  const { pen, palette, random } = scene;
  const colour = palette.scenery(nearness);
  const stops = [css(colour), css(mix(colour, palette.fog(nearness), 0.6))];
  const paint = fade(pen, foot - HILLS.rise - HILLS.swing, foot, stops);
  const thicket = waveProfile(random, 0, 1, 5);
  for (const x of spread(random, 130).filter((place) => thicket(place) > 0)) {
    const radius = random.between(3, 7) * (1 + nearness * 2.4);
    plant(scene, x, radius, () => fill(pen, oval(0, ground(x) + 3, radius), paint));
  }
  yield;
  fill(pen, landOf(ground, foot), paint);
  yield;
}
