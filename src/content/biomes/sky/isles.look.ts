// Far isles are hazy, humped and overgrown. None shows a level top, which would invite a jump.
import { lerp, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { fade, fill, glow, oval, placed, polygon, stroke, union } from '../../../generation/art/brush';
import { brighten, css, mix, oklch, tint } from '../../../generation/art/colour';
import type { Strokes } from '../../../generation/art/picture';
import { repeatPath, tiers } from '../../../generation/art/scenery/landmarks';
import { jaggedLine } from '../../../generation/art/scenery/ridge';
import { plant, type Scene } from '../../../generation/art/scenery/scene';
import { shaded } from './cloudscape.look';

/** Its x and y are the middle of its waist. */
interface Isle extends Point {
  half: number;
  nearness: number;
}

/** What stands on an isle. It is drawn round (0, 0), for an isle that reaches `UNIT` px to each side. */
interface Ruin {
  body: string;
  lights: string;
}

const UNIT = 100;
/** Half the width of the smallest isle that has a waterfall, and of the smallest that has a great ruin. */
const LEAST = { falls: 28, ruin: 90 };
const WATER = oklch(0.85, 0.06, 225);
const FOLIAGE = oklch(0.5, 0.1, 170);

const column = (x: number, height: number, half = 2.5): string =>
  `M${x - half} 0 V${3 - height} h-1.5 v-3 h${half * 2 + 3} v3 h-1.5 V0 z`;

const spire = (x: number, half: number, height: number): string =>
  `M${x - half} 0 V${-height} h-2 Q${x - 1} ${-height - half} ${x} ${-height - half * 3.6} Q${x + 1} ${-height - half} ${x + half + 2} ${-height} h-2 V0 z`;

/** One bay of an arcade, from its left edge. */
const arch = (x: number, span: number, height: number, foot = 0): string =>
  `M${x} ${foot} V${-height} h${span + 0.5} V${foot} h-3.5 V${span / 2 + 3 - height} a1 1 0 0 0 ${6.5 - span} 0 V${foot} z`;

const ROTUNDA: Ruin = {
  body: `${repeatPath(6, (index) => column(index * 12 - 30, 68))} M-36 -67 v-8 h4 a32 30 0 0 1 30 -30 l2 -14 2 14 a32 30 0 0 1 30 30 h4 v8 z ${column(-58, 50) + column(-72, 34) + arch(44, 24, 50)}`,
  lights: 'M0 -40 v-6 M-12 -82 v-3 M0 -83 v-4 M12 -82 v-3',
};

const AQUEDUCT: Ruin = {
  body: `${repeatPath(5, (bay) => arch(bay * 26 - 72, 26, 56))} ${repeatPath(3, (bay) => arch(bay * 19 - 58, 19, 84, -55))} M-1 -84 l9 3 -3 5 h-6 z ${spire(46, 9, 86)}`,
  lights: 'M46 -78 v5 M46 -62 v4',
};

const CITADEL: Ruin = {
  body: `${spire(0, 10, 88) + spire(-22, 7, 68) + spire(21, 6, 76) + spire(-42, 6, 44) + spire(66, 6, 52) + arch(26, 34, 44)} M-40 0 V-40 H26 V0 z`,
  lights: 'M0 -80 v5 M-4 -58 v4 M4 -58 v4 M-22 -60 v4 M21 -68 v3 M66 -45 v3',
};

const SHRINE: Ruin = {
  body: `${tiers(44, 4, 19, -44) + column(0, 50, 20) + column(0, 128, 0.6) + column(52, 40, 1.5) + column(68, 40, 1.5)} M44 -46 q16 4 32 0 l-2 5 h-28 z`,
  lights: repeatPath(6, (pane) => `M${pane % 2 ? 5 : -5} ${-37 - Math.floor(pane / 2) * 19} v3`),
};

const FOLLIES: readonly Ruin[] = [
  { body: arch(-24, 44, 82) + column(40, 56, 4), lights: '' },
  { body: spire(0, 11, 76) + spire(22, 7, 46), lights: 'M0 -66 v6' },
  { body: column(-26, 74, 5) + column(0, 82, 5) + column(26, 52, 5), lights: '' },
];

/** Hanging crags with a wood and a ruin on their back, and water falling from their brink. */
export function* paintIsle(scene: Scene, { x, y, half, nearness }: Isle): Strokes {
  plant(scene, x, half * 1.6, (here) => {
    const { pen, palette, random } = here;
    pen.translate(0, y);
    pen.scale(half / UNIT, half / UNIT);
    if (half >= LEAST.ruin) glow(pen, { x: 0, y: -20 }, 125, palette.sky(1), 0.25);
    paintCrags(here, nearness);
    paintRuin(
      here,
      nearness,
      random.pick(half >= LEAST.ruin ? [ROTUNDA, AQUEDUCT, CITADEL, SHRINE] : FOLLIES),
    );
    paintWood(here, nearness);
    if (half >= LEAST.falls) paintFalls(here, random.side() * random.between(30, 62));
  });
  yield;
}

function paintCrags({ pen, palette, random, sun }: Scene, nearness: number): void {
  const [dark, haze] = [shaded(palette.scenery(nearness)), shaded(palette.fog(nearness * 0.7))];
  const rock = fade(pen, 0, 150, [css(brighten(dark, -0.02)), css(dark), css(mix(dark, haze, 0.55))]);
  const sunlit = fade(
    pen,
    0,
    130,
    [0.15, 0.5, 0.55].map((alpha) => css(palette.fog(nearness * 0.25), alpha)),
  );
  for (const across of [0.1, -0.3, 0.42, -0.62, 0.72, -0.05]) {
    const middle = across * UNIT + random.between(-6, 6);
    const reach = Math.min(UNIT - Math.abs(middle), 46);
    const length = lerp(135, 26, Math.abs(across)) * (across === -0.05 ? 0.6 : random.between(0.8, 1.1));
    const tip = { x: middle * 0.8, y: length };
    const flank = (share: number): Point[] =>
      jaggedLine(random, { x: middle + share * reach, y: 0 }, tip, 3, 0.14);
    const [bright, dim, ridge] = [flank(sun.side), flank(-sun.side), flank(sun.side * 0.35)];
    fill(pen, polygon([...bright, ...dim.reverse()]), rock);
    fill(pen, polygon([...bright, ...ridge.reverse()]), sunlit);
  }
  for (const side of [-1, 1, random.side()]) {
    const [x, y] = [side * random.between(50, 105), random.between(70, 125)];
    const size = random.between(0.4, 1);
    fill(pen, placed('M-7 -2 l5 -4 8 2 1 5 -6 13 -5 -6 z', x, y, random.between(-0.4, 0.4), size), rock);
  }
  const creepers = repeatPath(14, () => {
    const x = random.between(-0.96, 0.96) * UNIT;
    return `M${x} 0 q${random.between(-4, 4)} 14 0 ${random.between(16, 52)}`;
  });
  stroke(pen, creepers, css(dark), 0.9);
}

function paintRuin({ pen, palette, sun }: Scene, nearness: number, { body, lights }: Ruin): void {
  fill(pen, placed(body, sun.side * 1.4, -0.7), css(brighten(palette.fog(0), 0.08)));
  fill(pen, body, css(shaded(palette.scenery(nearness))));
  stroke(pen, lights, css(palette.lamp, 0.18), 7);
  stroke(pen, lights, css(palette.lamp, 0.85), 2.2);
}

function paintWood({ pen, palette, random, sun }: Scene, nearness: number): void {
  const leaf = tint(brighten(shaded(palette.scenery(nearness)), 0.03), FOLIAGE, 0.15 + nearness * 0.5);
  const rim = mix(leaf, brighten(palette.fog(0), 0.08), 0.7);
  for (const [row, hump] of [24, 12, 1].entries()) {
    const crowns = thicket(random, hump);
    fill(pen, placed(crowns, sun.side * 1.2, -1.6), css(rim, 1 - row * 0.35));
    fill(pen, crowns, css(brighten(leaf, -row * 0.015)));
  }
}

/** Treetops along a hump of some height. */
function thicket(random: Random, hump: number): Path2D {
  const crowns = range(34).map((tree) => {
    const across = (tree + random.next()) / 17 - 1;
    const radius = 3.5 + random.next() ** 2 * 8;
    return oval(
      across * UNIT * 0.96,
      1 - hump * (1 - across ** 2) + random.between(-3, 3),
      radius * 1.2,
      radius,
    );
  });
  return union([...crowns, oval(0, -hump / 2, UNIT * 0.8, hump / 2)]);
}

/** It spreads and thins into mist before it reaches the clouds. */
function paintFalls({ pen, palette, random }: Scene, x: number): void {
  const [water, length] = [tint(brighten(palette.sky(1), 0.08), WATER, 0.75), 210];
  const veil = (alpha: number): CanvasGradient =>
    fade(
      pen,
      4,
      length,
      [1, 0.8, 0.45, 0].map((share) => css(water, alpha * share)),
    );
  fill(pen, `M${x - 5} 7 q5 -4 10 0 q2 90 9 ${length} h-28 q7 -120 9 ${-length}`, veil(0.42));
  const streaks = repeatPath(5, (streak) => {
    const out = streak * 2 - 4;
    return `M${x + out} ${7 + random.next() ** 2 * 30} q0 60 ${out} ${random.between(90, 180)}`;
  });
  stroke(pen, streaks, veil(0.6), 0.9);
}
