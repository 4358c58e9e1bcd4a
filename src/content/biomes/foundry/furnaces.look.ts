// All that is molten is far away and high up in the haze, so that it is never taken for a hazard.
import { lerp } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { fade, fill, glow, oval, placed, stroke, union } from '../../../generation/art/brush';
import { css, mix } from '../../../generation/art/colour';
import type { Strokes } from '../../../generation/art/picture';
import { landmarkPlace } from '../../../generation/art/scenery/landmarks';
import { awayFromSun, plant, spread, type Depth, type Scene } from '../../../generation/art/scenery/scene';
import { MELT, paintCasting, zigzag } from './forgeLight.look';

/** px to each side of the ladle that are kept clear of furnaces. */
const CASTING_FLOOR = 190;
const PUFFS = 12;

/** How far each row's eaves are above the plane's foot. */
const SHED_ROWS = [
  { rise: 138, count: 20 },
  { rise: 96, count: 18 },
];

/** Each leads from the left eave to the right. */
const ROOFS: readonly ((half: number) => string)[] = [
  (half) => 'l28 -15 v15 '.repeat(half / 14),
  (half) => `a${half} ${half * 0.55} 0 0 1 ${half * 2} 0`,
  (half) => `l${half - 9} -16 v-7 l9 -5 9 5 v7 l${half - 9} 16`,
];

/** Chimneys in the haze, and a row of blast furnaces before them. */
export function* paintFurnaces(scene: Scene, { top, foot }: Depth): Strokes {
  const { random } = scene;
  for (const x of spread(random, 15)) {
    const height = (foot - top - 110) * random.between(0.5, 1) * lerp(0.6, 1, awayFromSun(scene, x));
    plant(scene, x, 130, (here) => paintChimney(here, foot, height));
    yield;
  }
  for (const x of spread(random, 6)) {
    if (Math.abs(x - landmarkPlace(scene)) < CASTING_FLOOR) continue;
    const size = random.between(0.8, 1.1) * lerp(0.8, 1, awayFromSun(scene, x));
    plant(scene, x, 150, (here) => paintFurnace(here, foot, size));
    yield;
  }
}

function paintChimney({ pen, palette, random }: Scene, foot: number, height: number): void {
  const [half, lip] = [3 + height * 0.022, foot - height];
  const smoke = range(PUFFS).map((puff) =>
    oval(
      puff ** 2 * 0.55 + random.between(-3, 3),
      lip - puff * 7,
      half * 0.7 + puff * random.between(1.1, 2),
    ),
  );
  const fumes = [0, 0.16, 0.4].map((alpha) => css(palette.sky(0.75), alpha));
  fill(pen, union(smoke), fade(pen, lip - 100, lip, fumes));
  const brick = [0.15, 0.4, 0.9].map((haze) => css(mix(palette.scenery(0), palette.fog(0), haze)));
  const stack = `M${-half * 1.6} ${foot} L${-half} ${lip + 12} h-2.5 v-5 h2.5 v-7 H${half} v7 h2.5 v5 h-2.5 L${half * 1.6} ${foot} z`;
  const shed = `M-48 ${foot} v${-height * 0.3} ${'l24 -14 v14 '.repeat(4)} V${foot} z`;
  fill(pen, stack + shed, fade(pen, lip, foot, brick));
}

/** A stack with its stoves and its hoist, standing on (0, 0). */
const FURNACE = {
  body: 'M-44 0 V-96 l8 -22 14 -74 h-5 v-7 h13 v-16 h28 v16 h13 v7 h-5 l14 74 8 22 V0 z M58 0 V-150 a17 19 0 0 1 34 0 V0 z M96 0 V-128 a14 16 0 0 1 28 0 V0 z',
  pipes: 'M-8 -214 v-22 q0 -8 8 -8 t8 8 v22 M4 -242 L66 -186 q9 8 9 20 M-50 -104 H110',
  hoist: `M-128 0 L-24 -204 M-116 0 L-18 -192 M-128 0 ${zigzag(10, '16 -8', '-5.6 -12')}`,
  mouth: 'M-17 -40 v-34 a17 17 0 0 1 34 0 v34 z',
  grate: 'M-9 -88 v40 M0 -91 v43 M9 -88 v40',
  ports: 'M-22 -128 v4 M-8 -128 v4 M8 -128 v4 M22 -128 v4 M-6 -170 v5 M6 -170 v5',
};

function paintFurnace(scene: Scene, foot: number, size: number): void {
  const { pen, random } = scene;
  const side = random.side();
  const here = (path: string): Path2D => placed(path, 0, foot, 0, side * size);
  paintCasting(
    scene,
    { nearness: 0.14, foot },
    {
      body: here(FURNACE.body),
      struts: [
        [here(FURNACE.pipes), 6 * size],
        [here(FURNACE.hoist), 1.8],
      ],
    },
  );
  const mouth = foot - 70 * size;
  glow(pen, { x: 0, y: mouth }, 95 * size, MELT.skin, 0.6);
  fill(
    pen,
    here(FURNACE.mouth),
    fade(pen, mouth - 22, mouth + 30, [css(MELT.skin), css(MELT.core, 0.8), css(MELT.skin, 0)]),
  );
  stroke(pen, here(FURNACE.grate), css(scene.palette.scenery(0.1), 0.8), 2.5);
  stroke(pen, here(FURNACE.ports), css(MELT.skin, 0.85), 3);
}

/** Rows of low sheds, huddled before the glow. */
export function* paintSheds(scene: Scene, { nearness, foot }: Depth): Strokes {
  const { pen, palette, random } = scene;
  for (const [row, { rise, count }] of SHED_ROWS.entries()) {
    const depth = { nearness: nearness - 0.34 + row * 0.16, foot };
    for (const x of random.shuffled(spread(random, count))) {
      const [half, eaves] = [random.int(2, 4) * 14, foot - rise + random.between(-14, 14)];
      const body = `M${-half} ${foot} V${eaves} ${random.pick(ROOFS)(half)} V${foot} z`;
      const flue = random.chance(0.4) ? `M${half - 12} ${eaves} v${-random.between(30, 52)}` : '';
      const panes = range(half / 7 - 1)
        .filter(() => random.chance(0.55))
        .map((pane) => `M${pane * 14 + 14 - half} ${eaves + 10} v5`);
      plant(scene, x, half + 8, (here) => {
        paintCasting(here, depth, { body, struts: [[flue, 6]] });
        stroke(pen, panes.join(''), css(palette.sky(0.95), 0.7), 2.5);
      });
    }
    yield;
  }
}

/** The height of the crane's beam, and of the pin on which the ladle hangs. */
const CRANE = { beam: 150, pin: 262, half: 170 };
/** Radians. */
const TIP = 0.08;

/** A crane with a great ladle. It does not pour, as a stream would be taken for the lava that hurts. */
export function paintLadle(scene: Scene, foot: number): void {
  const { pen, sun } = scene;
  const { beam, pin, half } = CRANE;
  const depth = { nearness: 0.3, foot };
  pen.scale(sun.side, 1);
  const tipped = (shape: Path2D | string): Path2D => placed(shape, -30, pin, TIP);
  glow(pen, { x: -30, y: pin }, 175, scene.palette.sky(0.85), 0.75);

  const legs = [-half, half].map((x) => `M${x - 10} ${beam} V${foot} M${x + 10} ${beam} V${foot}`);
  const braces = [-half, half].map(
    (x) => `M${x - 10} ${beam} ${zigzag((foot - beam) / 40, '20 20', '-20 20')}`,
  );
  const girder = `M${-half - 30} ${beam} H${half + 30} L${half} ${beam - 20} Q0 ${beam - 74} ${-half} ${beam - 20} z`;
  const hangers = range(11).map((index) => {
    const across = index / 5 - 1;
    return `M${across * half} ${beam} v${-20 - 27 * (1 - across ** 2)} L${(across + 0.2) * half} ${beam}`;
  });
  paintCasting(scene, depth, {
    body: `M-58 ${beam - 4} h56 v14 l-12 10 h-32 l-12 -10 z`,
    struts: [
      [legs.join('') + girder, 4.5],
      [`${braces.join('') + hangers.join('')} M-38 ${beam} V${pin - 70} M-22 ${beam} V${pin - 70}`, 2],
    ],
  });
  paintCasting(scene, depth, {
    body: tipped('M-50 -46 H58 l-8 12 L41 38 Q38 56 0 56 T-41 38 z'),
  });
  stroke(pen, tipped('M-47 -22 H47 M-43 22 H43'), css(MELT.skin, 0.3), 2);
  glow(pen, { x: -30, y: pin - 50 }, 60, MELT.skin, 0.3);
  paintCasting(scene, depth, { body: oval(-30, pin, 10), struts: [[`M-30 ${pin} v-70 m-10 0 h20`, 8]] });
}
