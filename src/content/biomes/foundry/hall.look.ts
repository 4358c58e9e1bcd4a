import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import {
  bar,
  fade,
  fill,
  glow,
  moved,
  oval,
  placed,
  stroke,
  TURN,
  union,
} from '../../../generation/art/brush';
import { brighten, css, oklch, tint, type Colour } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import { STRIP_WIDTH, type Strokes } from '../../../generation/art/picture';
import { paintRays } from '../../../generation/art/scenery/lights';
import { plant, spread, themed, type Depth, type Scene } from '../../../generation/art/scenery/scene';
import { paintCasting, paintPool, zigzag } from './forgeLight.look';

/** Where the far wall is lost in the fires' glow. */
const HEARTH = 500;
/** px between the windows of the far wall. */
const BAY = 150;
const ROSE_RADIUS = 104;
const ROSE_SCALE = 0.88;
const SPANS = 2;
/** The heights at which the roof's arches leave their pillars, and at which they meet. */
const ARCH = { spring: 250, crown: 34, depth: 26, panels: 26 };

/** The cold light of outdoors. */
function daylight(palette: Palette): Colour {
  return tint(oklch(0.72, 0.09, 225), palette.sky(0.1), 0.3);
}

/** The far wall: tall windows and one great round one, whose light falls through the smoke. */
export function* paintNave(scene: Scene): Strokes {
  const { pen, palette, sun } = scene;
  const stops = range(13).map((step) => css(palette.sky(0.2 + (step / 12) ** 2.4 * 0.62)));
  bar(pen, 0, 0, VIEW.width, VIEW.height, fade(pen, 0, HEARTH, stops));
  yield;
  for (const bay of range(15).map((index) => index - 7)) {
    const x = sun.x + (bay + Math.sign(bay) * 0.35) * BAY;
    if (bay !== 0 && Math.abs(x - VIEW.width / 2) < VIEW.width / 2 + BAY)
      moved(pen, x, 0, () => paintLancet(scene));
    yield;
  }
  moved(pen, sun.x, sun.y, () => paintRose(scene));
  yield;
  const source = { x: sun.x + sun.side * 50, y: sun.y - 110 };
  const heading = Math.PI / 2 + sun.side * 0.42;
  const colour = brighten(daylight(palette), 0.15);
  yield* paintRays(scene, { source, heading, length: 560, rays: 5, colour, alpha: 0.15 });
  paintPool(pen, VIEW.width - sun.x, HEARTH - 40, 520, 0.4);
  yield;
}

function paintLancet({ pen, palette, random }: Scene): void {
  const [light, wall] = [daylight(palette), palette.sky(0.12)];
  const waning = (colour: Colour, alpha: number): CanvasGradient =>
    fade(
      pen,
      90,
      400,
      [1, 0.8, 0.4, 0].map((share) => css(colour, alpha * share)),
    );
  const frame = 'M-36 400 V140 a36 36 0 0 1 72 0 V400';
  stroke(pen, 'M-50 400 V140 a50 50 0 0 1 100 0 V400', waning(wall, 0.6), 7);
  fill(pen, frame, waning(light, 0.3));
  const pane = waning(light, 0.2);
  for (const index of range(32).filter(() => random.chance(0.3)))
    bar(pen, (index % 4) * 18 - 36, 140 + Math.floor(index / 4) * 26, 18, 26, pane);
  const transoms = range(9).map((row) => `M-36 ${140 + row * 26} h72`);
  const bars = `M-18 400 V140 a18 18 0 0 1 36 0 V400 M0 104 V400 M-13 127 l-12 -12 M13 127 l12 -12`;
  stroke(pen, bars + transoms.join(''), waning(wall, 0.9), 2);
}

function paintRose(scene: Scene): void {
  const { pen, palette } = scene;
  const [light, lead] = [daylight(palette), css(palette.sky(0.2))];
  pen.scale(ROSE_SCALE, ROSE_SCALE);
  const petals = themed(scene, [8, 10, 12]);
  glow(pen, { x: 0, y: 0 }, ROSE_RADIUS * 2.6, light, 0.4);
  fill(pen, oval(0, 0, ROSE_RADIUS + 13), lead);
  const glass = fade(pen, -ROSE_RADIUS, ROSE_RADIUS, [
    css(brighten(light, -0.14)),
    css(brighten(light, -0.26)),
  ]);
  fill(pen, oval(0, 0, ROSE_RADIUS), glass);
  glow(pen, { x: 0, y: 0 }, ROSE_RADIUS * 1.3, brighten(light, 0.18), 0.9);
  const half = Math.tan(Math.PI / petals) * 62;
  const petal = `M${half * 0.42} -26 L${half} -62 Q${half} -84 0 -94 Q${-half} -84 ${-half} -62 M0 -26 V-54 m0 -16 a8 8 0 1 0 0.1 0`;
  const tracery = range(petals).map((index) => placed(petal, 0, 0, (index * TURN) / petals));
  stroke(
    pen,
    union([...tracery, oval(0, 0, 28), oval(0, 0, 11), oval(0, 0, 95)]),
    css(palette.sky(0.28)),
    2.6,
  );
  stroke(pen, oval(0, 0, ROSE_RADIUS + 13), css(light, 0.25), 1.5);
}

/** Iron pillars, the latticed arches that they carry, and chains that hang from those. */
export function* paintVault(scene: Scene, depth: Depth): Strokes {
  const { random, sun } = scene;
  const span = STRIP_WIDTH / SPANS;
  // At first a pillar stands between the round window and the ladle, and hides neither.
  const first = VIEW.width / 2 - sun.side * 20;
  for (const x of spread(random, 4)) {
    plant(scene, x, 110, (here) => paintChain(here, depth));
    yield;
  }
  for (const bay of range(SPANS)) {
    plant(scene, (first + (bay + 0.5) * span) % STRIP_WIDTH, span, (here) =>
      paintArch(here, depth, span / 2),
    );
    yield;
  }
  for (const bay of range(SPANS)) {
    plant(scene, (first + bay * span) % STRIP_WIDTH, 60, (here) => paintPillar(here, depth));
    yield;
  }
}

function paintArch(scene: Scene, depth: Depth, half: number): void {
  const { spring, crown, panels } = ARCH;
  const at = (panel: number, out: number): string => {
    const angle = (panel * Math.PI) / panels;
    return `${Math.cos(angle) * (half - 14 + out)} ${spring - Math.sin(angle) * (spring - crown + out)}`;
  };
  const through = (out: (panel: number) => number): string =>
    `M${range(panels + 1)
      .map((panel) => at(panel, out(panel)))
      .join(' ')}`;
  const spandrels = union(
    [-1, 1].flatMap((side) => [
      oval(side * (half - 56), 44, 40),
      oval(side * (half - 122), 22, 23),
      oval(side * (half - 32), 103, 18),
    ]),
  );
  paintCasting(scene, depth, {
    struts: [
      [through(() => 0), 7],
      [through(() => ARCH.depth), 6],
      [through((panel) => (panel % 2) * ARCH.depth), 3],
      [spandrels, 4],
    ],
  });
}

function paintPillar(scene: Scene, depth: Depth): void {
  const { foot } = depth;
  const { spring } = ARCH;
  const capital = `M-27 ${spring - 8} h54 v8 q-11 4 -11 22 h-32 q0 -18 -11 -22 z`;
  const base = `M-17 ${foot - 170} h34 l9 26 V${foot} h-52 V${foot - 144} z`;
  paintCasting(scene, depth, {
    body: `M-15 0 h30 V${spring} h-30 z ${capital} ${base}`,
    struts: [
      [`M-13 ${spring} V${foot} M13 ${spring} V${foot}`, 6],
      [`M-13 ${spring} ${zigzag((foot - spring) / 48, '26 24', '-26 24')}`, 3],
      [`M13 ${spring} ${zigzag((foot - spring) / 48, '-26 24', '26 24')}`, 3],
    ],
  });
}

/** It ends in a weight, as a hook would look like something to catch hold of. */
function paintChain(scene: Scene, depth: Depth): void {
  const { random } = scene;
  const links = random.int(6, 15);
  const end = links * 13;
  const rings = range(links).map((link) => oval(0, link * 13 + 4, link % 2 ? 0.6 : 3.6, 8));
  paintCasting(scene, depth, {
    body: oval(0, end + 6, 8, 10),
    struts: [[union(rings), 2]],
  });
}
