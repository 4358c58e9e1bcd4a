// A pursuer on screen: a face of rolling lobes, sheets of them behind it that slide past each other, and spray ahead.
import { lerp, type Side, wrap } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { BLOCK } from '../../engine/core/units';
import { around, bar, glow, moved, stroke, withStops } from '../../generation/art/brush';
import { type Colour, css, oklch, ramp, WHITE } from '../../generation/art/colour';
import type { Picture } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import type { Frame } from '../../objects/frame';
import type { Placement } from '../../platform/display/spriteBatch';
import { LOBE, type Pursuer } from './pursuers.look';

/** It swallows the creatures, and never hides the player. */
const DEPTH = (Depth.Enemy + Depth.Foreground) / 2;
/** In px. A sheet repeats downward, and is wide enough to reach under the next. */
const SHEET = { width: 270, period: 280 };
/** The px behind the front at which each sheet begins, and the lobes in its period. The deeper, the larger they are. */
const SHEETS = [
  { behind: 42, lobes: 5 },
  { behind: 105, lobes: 3 },
  { behind: 200, lobes: 2 },
  { behind: 320, lobes: 2 },
];
/** px behind the front from which it is all one colour. */
const HEART = at(SHEETS, -1).behind + SHEET.width - 20;
const COUNT = { lobes: 15, wrecks: 5, spray: 18 };
/** px ahead of the front that its spray and its light reach. */
const AHEAD = { spray: 2.2 * BLOCK, light: 3.5 * BLOCK };
/** px of the pictures that are stretched. */
const SWATCH = 32;
/** In ticks. */
const LIGHTNING = { every: 50, lasts: 22 };

/** Puts up a named picture. Its x is measured ahead of the front, and it is mirrored with the wall. */
type Put = (name: string, picture: () => Picture, placement: Omit<Placement, 'depth'>) => void;

export function drawWall(frame: Frame, pursuer: Pursuer, front: number, side: Side): void {
  const { view, sprites } = frame;
  /** px of it that are in view. */
  const shown = side > 0 ? front - view.x : view.x + view.width - front;
  if (shown < -AHEAD.light) return;
  const put: Put = (name, picture, { x, scaleX = 1, scaleY = scaleX, rotation = 0, ...rest }) =>
    sprites.put(
      { key: `${pursuer.name} ${name}`, picture },
      {
        ...rest,
        x: front + x * side,
        scaleX: scaleX * side,
        scaleY,
        rotation: rotation * side,
        depth: DEPTH,
      },
    );
  const column = { y: view.y + view.height / 2, scaleY: (view.height * 1.2) / SWATCH };

  put('light', () => lightPicture(pursuer.light), {
    ...column,
    x: -2 * LOBE,
    scaleX: (AHEAD.light + 2 * LOBE) / SWATCH,
  });
  drawFace(frame, pursuer, put);
  drawSheets(frame, pursuer, put, shown);
  if (shown > HEART)
    put('heart', () => heartPicture(at(pursuer.colours, -1)), {
      ...column,
      x: -HEART,
      scaleX: (1.2 * shown) / SWATCH,
    });
  drawWrecks(frame, pursuer, put);
  if (pursuer.hasLightning && frame.comfort.flashes) drawLightning(frame, put, shown);
  drawSpray(frame, pursuer, put);
}

/** A steady number from 0 to 1 for each whole one. */
function scatter(index: number): number {
  return wrap(Math.sin(index * 12.9898) * 43758.5453, 1);
}

/** The y of the world's that repeats to lie about the view, so that the wall does not ride up and down with it. */
function inView({ view }: Frame, y: number, margin: number): number {
  return view.y - margin + wrap(y - view.y, view.height + 2 * margin);
}

/** It churns more slowly for a player who wants less motion. */
function clockOf({ time, comfort }: Frame): number {
  return comfort.motion ? time : time * 0.4;
}

function drawFace(frame: Frame, pursuer: Pursuer, put: Put): void {
  const { flow, roll = 0, stretch = 1 } = pursuer;
  const [time, margin] = [clockOf(frame), LOBE * 1.5 * stretch];
  // Every other one lies under its neighbours.
  for (const index of range(COUNT.lobes).sort((a, b) => (a % 2) - (b % 2))) {
    const swell = Math.sin(time / (7 + 5 * scatter(index)) + index * 2.4);
    const size = (index % 2 ? 0.7 : 0.95) + scatter(index + 0.5) * 0.35 + swell * 0.14;
    put('lobe', () => lobePicture(pursuer), {
      x: -LOBE * size + swell * 7 + (index % 2 ? -6 : 4),
      y: inView(frame, (index / COUNT.lobes) * (frame.view.height + 2 * margin) + time * flow, margin),
      scaleX: size,
      rotation: roll
        ? time * roll * (0.7 + scatter(index)) + index
        : (Math.cos(time / 8 + index * 1.7) * 0.2) / stretch ** 2,
    });
  }
}

function drawSheets(frame: Frame, pursuer: Pursuer, put: Put, shown: number): void {
  const { view } = frame;
  const time = clockOf(frame);
  SHEETS.forEach(({ behind }, layer) => {
    const x = -behind + Math.sin(time / 13 + layer * 2) * 7;
    if (-x > shown + 10) return;
    const top = view.y - wrap(view.y - time * pursuer.flow * 0.68 ** (layer + 1), SHEET.period);
    for (let y = top; y < view.y + view.height; y += SHEET.period)
      put(`sheet ${layer}`, () => sheetPicture(pursuer, layer), { x, y });
  });
}

function drawWrecks(frame: Frame, pursuer: Pursuer, put: Put): void {
  const time = clockOf(frame);
  for (const index of range(COUNT.wrecks))
    put('wreck', () => ({ bounds: around(30), paint: (pen) => pursuer.paintWreck(pen) }), {
      x: -62 - index ** 1.5 * 30 + Math.sin(time / 17 + index * 2) * 20,
      y: inView(frame, index * 263 + time * pursuer.flow * (0.5 + scatter(index) * 0.6), 40),
      rotation: time * 0.05 * Math.sign(pursuer.flow) + index * 2,
    });
}

function drawSpray(frame: Frame, pursuer: Pursuer, put: Put): void {
  for (const index of range(COUNT.spray)) {
    const flights = clockOf(frame) / (26 + 16 * scatter(index)) + index / COUNT.spray;
    const [flight, share] = [Math.floor(flights) * COUNT.spray + index, wrap(flights, 1)];
    const reach = AHEAD.spray * lerp(0.6, 1, scatter(flight)) + 20;
    const from = ((index + scatter(flight + 0.5)) / COUNT.spray) * (frame.view.height + 80);
    put('spray', () => ({ bounds: around(12), paint: (pen) => pursuer.paintSpray(pen) }), {
      x: -20 + reach * share * (2 - share),
      y: inView(frame, from + pursuer.drop * share * (share - 0.4), 40),
      rotation: Math.atan2(pursuer.drop * (2 * share - 0.4), reach * (2 - 2 * share)),
      scaleX: lerp(0.8, 1.4, scatter(flight + 0.25)) * (1 - share * 0.4),
      alpha: Math.min(1, (1 - share) * 4),
    });
  }
}

/** One thin bolt at a time, which fades and does not flicker. */
function drawLightning({ time, view }: Frame, put: Put, shown: number): void {
  const [bolt, age] = [Math.floor(time / LIGHTNING.every), time % LIGHTNING.every];
  if (age < LIGHTNING.lasts)
    put('bolt', boltPicture, {
      x: -40 - scatter(bolt) * Math.max(0, shown - 120),
      y: view.y + view.height * lerp(0.25, 0.75, scatter(bolt + 0.5)),
      rotation: scatter(bolt + 0.25) * 0.5 - 0.25,
      alpha: 1 - (age / LIGHTNING.lasts) ** 2,
    });
}

/** The colour so many px behind the front. */
function colourAt({ colours }: Pursuer, behind: number): Colour {
  return ramp(colours, (behind / (HEART - 60)) ** 0.8);
}

function lobePicture(pursuer: Pursuer): Picture {
  const { edge, stretch = 1 } = pursuer;
  return {
    bounds: around(LOBE + 11, (LOBE + 11) * stretch),
    paint(pen) {
      pen.scale(1, stretch);
      stroke(pen, pursuer.shape(), css(edge), 4.5);
      pursuer.paintLobe(pen, pursuer.shape(), at(pursuer.colours, 0), colourAt(pursuer, 80));
    },
  };
}

/** Its lobes reach x = 0. It is a little taller than its period, so that no seam shows. */
function sheetPicture(pursuer: Pursuer, layer: number): Picture {
  const { width, period } = SHEET;
  const { behind, lobes: count } = at(SHEETS, layer);
  const { name, roll, stretch = 1 } = pursuer;
  const random = stream(name, 'art', 'sheet', layer);
  const [usual, shade] = [
    (0.85 * period) / count / LOBE / Math.sqrt(stretch),
    colourAt(pursuer, behind + 170),
  ];
  return {
    bounds: { x: -width, y: -2, width: width + 8, height: period + 4 },
    paint(pen) {
      bar(pen, -width, -4, width - LOBE * usual, period + 8, css(shade));
      for (const row of [0, 0.5]) {
        const lobes = range(count).map((index) => ({
          y: ((index + row + random.between(-0.15, 0.15)) * period) / count,
          size: usual * random.between(0.8, 1.15) * (1 - row / 2),
          sunk: (row + random.between(0, 0.2)) * LOBE * usual * 1.5,
          turn: random.between(-0.3, 0.3) * (roll ? 2 : 1),
        }));
        for (const repeat of [-2, -1, 0, 1])
          for (const { y, size, sunk, turn } of lobes)
            moved(pen, -LOBE * size - sunk, y + repeat * period, () => {
              pen.scale(size, size * stretch);
              pen.rotate(turn);
              pursuer.paintLobe(pen, pursuer.shape(), colourAt(pursuer, behind - 36 + sunk), shade);
            });
      }
      const dusk = [css(shade), css(shade, 0.8), css(shade, 0)];
      bar(
        pen,
        -width,
        -4,
        width * 0.6,
        period + 8,
        withStops(pen.createLinearGradient(-width, 0, -width * 0.4, 0), dusk),
      );
    },
  };
}

function lightPicture(colour: Colour): Picture {
  return {
    bounds: { x: 0, y: -SWATCH / 2, width: SWATCH, height: SWATCH },
    paint(pen) {
      const stops = [1, 1, 0.45, 0.2, 0.06, 0].map((alpha) => css(colour, alpha));
      bar(pen, 0, -SWATCH / 2, SWATCH, SWATCH, withStops(pen.createLinearGradient(0, 0, SWATCH, 0), stops));
    },
  };
}

function heartPicture(colour: Colour): Picture {
  return {
    bounds: { x: -SWATCH, y: -SWATCH / 2, width: SWATCH, height: SWATCH },
    paint: (pen) => bar(pen, -SWATCH, -SWATCH / 2, SWATCH, SWATCH, css(colour)),
  };
}

function boltPicture(): Picture {
  const fork =
    'M-6 -125 l16 42 -22 18 26 48 -20 14 22 50 -16 16 12 60 M14 -17 l24 16 -4 22 14 18 M-12 -65 l-22 22 4 26';
  const haze = oklch(0.8, 0.14, 290);
  return {
    bounds: around(60, 134),
    paint(pen) {
      for (const y of [-60, 0, 60]) glow(pen, { x: 0, y }, 60, haze, 0.45);
      stroke(pen, fork, css(haze, 0.6), 8);
      stroke(pen, fork, css(WHITE), 3);
    },
  };
}
