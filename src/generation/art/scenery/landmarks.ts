import { range } from '../../../engine/core/lists';
import { VIEW } from '../../../engine/core/units';
import { fade, fill, glow, moved, stroke, TURN, type Paint } from '../brush';
import { brighten, css, mix } from '../colour';
import type { Strokes } from '../picture';
import { plant, type Scene } from './scene';

/** Something to know a tile by, as paths that stand on (0, 0). */
export interface Landmark {
  body: string;
  /** Struts and cables. */
  lines?: string;
  /** Windows and lamps. */
  lights?: string;
  /** Falling water. */
  water?: string;
}

/** No landmark is taller, or reaches further to a side. */
const SIZE = 340;

/** Across the screen from the sun, so that the two balance. */
export function landmarkPlace({ sun }: Scene): number {
  return VIEW.width - sun.x - sun.side * 50;
}

/** One of them, dark against a glow, with a rim toward the sun. */
export function* paintLandmark(scene: Scene, choices: readonly Landmark[], foot: number, scale = 1): Strokes {
  const { pen, palette, random, sun } = scene;
  const { body, lines = '', lights = '', water = '' } = random.pick(choices);
  const dark = palette.scenery(0.5);
  const silhouette = (paint: Paint): void => {
    fill(pen, body, paint);
    stroke(pen, lines, paint, 2.2);
  };
  yield;
  plant(scene, landmarkPlace(scene), SIZE, () => {
    pen.translate(0, foot);
    pen.scale(scale, scale);
    glow(pen, { x: 0, y: -SIZE / 2 }, SIZE / 2, palette.sky(1), 0.3);
    const rim = brighten(palette.fog(0), 0.06);
    moved(pen, sun.side * 2, -1, () =>
      silhouette(fade(pen, -SIZE, 0, [css(rim), css(rim, 0.7), css(rim, 0)])),
    );
    silhouette(
      fade(
        pen,
        -SIZE,
        0,
        [dark, dark, mix(dark, palette.fog(0.2), 0.25), palette.fog(0.2)].map((tone) => css(tone)),
      ),
    );
    fill(
      pen,
      water,
      fade(
        pen,
        -SIZE,
        0,
        [0, 0.7, 0.5, 0.4].map((alpha) => css(palette.sky(0.95), alpha)),
      ),
    );
    stroke(pen, lights, css(palette.lamp, 0.16), 9);
    stroke(pen, lights, css(palette.lamp, 0.85), 3);
  });
  yield;
}

// Every shape runs clockwise, so that those which overlap leave no hole.

export function repeatPath(count: number, part: (index: number) => string): string {
  return range(count).map(part).join('');
}

const tower = (x: number, half: number, height: number, spire = 0): string =>
  `M${x - half} 0 V${-height} h-3 L${x} ${-height - spire} L${x + half + 3} ${-height} h-3 V0 z`;

/** A rock with a level top, for something to stand on. */
const bluff = (half: number, height: number): string =>
  `M${-half - 150} 0 l70 ${-height * 0.3} 22 -6 26 ${-height * 0.36} 16 -4 L${-half} ${-height} H${half} l12 30 18 8 20 ${height * 0.36} 30 14 L${half + 160} 0 z`;

const ring = (y: number, radius: number): string => `M0 ${y - radius} a${radius} ${radius} 0 1 1 -0.1 0 z`;

const round = (y: number, radius: number, share: number): string =>
  `${Math.sin(share * TURN) * radius} ${y - Math.cos(share * TURN) * radius}`;

/** Roofs with upturned eaves, each smaller than the one that it stands on. */
export function tiers(half: number, count: number, storey: number, base = 0): string {
  return repeatPath(count, (tier) => {
    const [reach, y] = [half * 0.84 ** tier, base - tier * storey];
    const wall = reach * 0.5;
    return `M${-wall} ${y + 2} L${-reach} ${y - 5} Q${-wall} ${y - 5} ${-wall} ${y - storey} H${wall} Q${wall} ${y - 5} ${reach} ${y - 5} L${wall} ${y + 2} z`;
  });
}

export const BIG_WHEEL: Landmark = {
  body: `M-60 0 L-4 -215 h8 L60 0 h-12 L0 -190 L-48 0 z ${ring(-215, 9)} ${repeatPath(16, (car) => `M${round(-215, 110, car / 16)} l6 4 v10 h-12 v-10 z`)}`,
  lines:
    ring(-215, 110) + ring(-215, 92) + repeatPath(16, (spoke) => `M0 -215 L${round(-215, 110, spoke / 16)}`),
  lights: repeatPath(32, (lamp) => `M${round(-215, lamp % 2 ? 92 : 55, lamp / 32)} h0.1`),
};

/** The height of a cable that hangs between towers 300 px apart. */
const cable = (x: number): number => -170 - (150 - Math.abs(150 - Math.abs(x))) ** 2 / 170;

export const BRIDGE: Landmark = {
  body: `${repeatPath(4, (leg) => tower((leg < 2 ? -150 : 150) + (leg % 2 ? 9 : -9), 4, 308, 10))} M-300 -150 h600 v9 h-600 z ${tower(-304, 14, 176, 14) + tower(304, 14, 176, 14)}`,
  lines: repeatPath(
    41,
    (step) =>
      `${step ? 'L' : 'M'}${step * 15 - 300} ${cable(step * 15 - 300)} V-150 V${cable(step * 15 - 300)}`,
  ),
  lights: repeatPath(21, (step) => `M${step * 30 - 300} ${cable(step * 30 - 300)} h0.1`),
};

export const CLOCK_TOWER: Landmark = {
  body:
    tower(0, 25, 200) +
    tower(0, 30, 262, 76) +
    tower(-30, 3, 268, 22) +
    tower(30, 3, 268, 22) +
    tower(85, 60, 130, 36),
  lights: `${ring(-228, 19)} M0 -241 v13 l8 5 ${repeatPath(6, (slit) => `M${(slit % 3) * 14 - 14} ${slit < 3 ? -190 : -160} v12`)}`,
};

export const DOME: Landmark = {
  body: `${tower(0, 58, 200)} M-56 -200 a56 68 0 0 1 112 0 z ${tower(0, 6, 282, 44) + tower(0, 110, 140) + tower(-112, 8, 240, 50) + tower(112, 8, 240, 50)}`,
  lights: repeatPath(7, (slit) => `M${slit * 15 - 45} -188 v14`),
};

export const CASTLE: Landmark = {
  body:
    bluff(75, 150) +
    tower(0, 66, 185) +
    tower(-62, 11, 212, 36) +
    tower(62, 11, 204, 34) +
    tower(-14, 19, 250, 50) +
    tower(20, 8, 280, 44) +
    tower(34, 14, 222, 26),
  lines: 'M20 -322 v-14 l14 4 -14 4',
  lights: 'M-62 -200 v5 M62 -192 v5 M-20 -236 v6 M-8 -236 v6 M-14 -208 v6 M20 -268 v5 M34 -210 v4',
};

export const PAGODA: Landmark = {
  body: bluff(70, 140) + tiers(72, 5, 28, -166) + tower(0, 36, 170) + tower(0, 1, 310, 26),
  lights: repeatPath(10, (pane) => `M${pane % 2 ? 7 : -7} ${-157 - Math.floor(pane / 2) * 29} v5`),
};

export const WINDMILL: Landmark = {
  body: `M-300 0 Q-110 -134 0 -130 T300 0 z M-30 -120 L-17 -232 a17 20 0 0 1 34 0 L30 -120 z ${repeatPath(4, (sail) => `M${round(-234, 18, sail / 4 + 0.08)} L${round(-234, 96, sail / 4 + 0.08)} ${round(-234, 98, sail / 4 + 0.115)} ${round(-234, 28, sail / 4 + 0.2)} z`)}`,
  lines: repeatPath(4, (sail) => `M0 -234 L${round(-234, 102, sail / 4 + 0.08)}`),
  lights: 'M0 -190 v6 M-8 -156 v6 M9 -156 v6',
};

export const TEMPLE: Landmark = {
  body: `${bluff(100, 140) + tower(0, 88, 150) + repeatPath(6, (column) => tower(column * 30 - 75, 6, 236))} M-92 -236 v-14 L0 -286 L92 -250 v14 z`,
  lights: `M0 -156 v-14 M-60 -155 v-5 M60 -155 v-5 ${ring(-260, 6)}`,
};

export const OBSERVATORY: Landmark = {
  body: `${bluff(60, 200) + tower(-8, 40, 236) + tower(44, 14, 220)} M-48 -236 a40 42 0 0 1 80 0 z M0 -262 l46 -44 10 12 -46 42 z`,
  lights: 'M-30 -222 v5 M-8 -222 v5 M14 -222 v5 M46 -212 v3 M-16 -272 q-14 12 -14 30',
};

export const FALLS: Landmark = {
  body: `${bluff(110, 250)} M-110 -248 l14 -34 50 -6 16 40 z M34 -248 l10 -26 52 4 14 22 z`,
  water: `M-28 -250 h60 q8 100 12 250 h-84 q4 -150 12 -250 ${repeatPath(6, (streak) => `M${streak * 10 - 23} ${-248 + (streak % 3) * 22} l${streak - 2} 170 h3 z`)} M64 -190 h9 l5 190 h-16 z`,
};
