import { type Box, padded, type Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { around, edged, fill, oval, polygon, stroke, TURN, union } from '../../generation/art/brush';
import { type Colour, css, oklch } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { cel, motes } from '../../objects/motion';
import { GEYSER } from './geyser';
import { progress } from './machineMotion.look';
import { BASALT, MOLTEN, putThreat, WHITE_HOT } from './machineParts.look';

/** px of one length of the column, and the pictures in which it flows. */
const LENGTH = 2 * BLOCK;
const CELS = 8;
/** px of its top that break into tongues. */
const CREST = 32;
/** The column's layers from the outside in, each with its share of the width. */
const LAYERS: readonly (readonly [Colour, number])[] = [
  [oklch(0.25, 0.09, 20), 1.1],
  [DANGER, 1],
  [MOLTEN, 0.68],
  [WHITE_HOT, 0.3],
];

const column = named('lava column', columnPicture);
const crest = named('lava crest', crestPicture);
const crater = named('lava crater', craterPicture);
const drop = named('lava drop', () => ({
  bounds: around(7),
  paint(pen) {
    edged(pen, oval(0, 0, 3.8), css(MOLTEN), css(DANGER), 1.8);
    fill(pen, oval(-0.6, -0.8, 1.9), css(WHITE_HOT));
  },
}));

/** The crater may lie far below, so the whole height that the lava will reach reddens first. */
export const geyserLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }) {
    const { sprites, time } = frame;
    const reach = padded(track, -2, 0);
    const [x, floor, depth] = [track.x + track.width / 2, track.y + track.height, Depth.Prop];
    const warning = progress(phase, GEYSER.warns, GEYSER.on);
    if (phase < GEYSER.on + GEYSER.ramp) putThreat(frame, reach, warning);
    sprites.put(figures.glow(MOLTEN, 60), { x, y: floor - 18, alpha: 0.5 + warning / 2, depth });
    if (box) {
      drawLava(frame, box, reach.width);
    } else {
      // Sparks always drift up its whole height, so that no jump over a quiet crater is blind.
      for (const { age, stray } of motes(time + x, 5, 130)) {
        const place = { x: x + stray * 11, y: floor - 20 - age * (track.height - 20), depth };
        sprites.put(drop(), { ...place, scaleX: 0.45 + warning * 0.3, alpha: Math.min(1, 5 * (1 - age)) });
      }
      for (const { age, stray } of motes(time, 4, 22)) {
        const leap = 4 * age * (1 - age) * (7 + 40 * warning);
        sprites.put(drop(), { x: x + stray * 11, y: floor - 18 - leap, scaleX: 0.8 + warning / 2, depth });
      }
    }
    sprites.put(crater(), { x, y: floor, depth });
  },
  acts: {
    warn: {
      sound: [0, 0.14, 0.25].map((delay) => ({
        wave: 'sine',
        from: 130 + delay * 240,
        to: 280 + delay * 400,
        length: 0.07,
        volume: 0.09,
        delay,
      })),
    },
    act: { sound: [{ wave: 'noise', from: 180, to: 620, length: 0.4, volume: 0.5, attack: 0.05 }] },
  },
};

function drawLava({ sprites, time }: Frame, box: Box, width: number): void {
  const [x, depth] = [box.x + box.width / 2, Depth.Prop];
  const flow = cel(time, CELS, 2);
  const size = Math.min(1, box.height / (CREST + 16));
  const [top, height] = [box.y + CREST * size, box.height - CREST * size];
  const light = { x, y: box.y + box.height / 2, scaleX: 1.2, scaleY: box.height / 80, alpha: 0.7, depth };
  sprites.put(figures.glow(MOLTEN, 60), light);
  const lengths = Math.max(1, Math.round(height / LENGTH));
  const each = height / lengths;
  // Each laps over the next by a pixel, or a seam would show.
  for (const index of range(lengths))
    sprites.put(column(width, flow), { x, y: top + index * each - 1, scaleY: (each + 1) / LENGTH, depth });
  sprites.put(crest(width, flow), { x, y: box.y, scaleY: size, depth });
  for (const { index, age, stray } of motes(time, 6, 24))
    sprites.put(drop(), {
      x: x + (index % 2 ? 1 : -1) * (16 + age * (22 + stray * 9)),
      y: box.y + 8 + Math.min(box.height - 8, age * (age * 110 - 60)),
      scaleX: 1 - age * 0.7,
      depth,
    });
}

/** It hangs from (0, 0), and its ends join. */
function columnPicture(width: number, flow: number): Picture {
  return {
    bounds: { x: -width / 2 - 6, y: 0, width: width + 12, height: LENGTH },
    paint(pen) {
      LAYERS.forEach(([colour, share], layer) => {
        const inner = Math.max(0, layer - 1);
        const edge = (side: number): Point[] =>
          range(23).map((step) => {
            const turn = ((step - 1) / 20 + flow / CELS) * TURN + side * 0.9 + inner * 1.7;
            const ripple =
              Math.sin(turn) * (1.3 + inner * 0.9) + Math.sin(turn * 2 + side) * (0.8 + inner * 0.5);
            return { x: side * ((width / 2) * share + ripple), y: ((step - 1) / 20) * LENGTH };
          });
        fill(pen, polygon([...edge(-1), ...edge(1).reverse()]), css(colour));
      });
    },
  };
}

/** The ragged top of the column, whose longest tongue ends at (0, 0). */
function crestPicture(width: number, flow: number): Picture {
  return {
    bounds: { x: -width / 2 - 16, y: -8, width: width + 32, height: CREST + 24 },
    paint(pen) {
      LAYERS.forEach(([colour, share], layer) => {
        const half = (width / 2) * share;
        const tongues = range(5).map((tongue) => {
          const across = tongue / 2 - 1;
          const leap = Math.sin((flow / CELS) * TURN + tongue * 2.5) * 4;
          const tip = `${across * half * 1.55} ${layer * 4 - 3 + across ** 2 * 12 + leap}`;
          const [left, right] = [across * half * 0.55 - half * 0.45, across * half * 0.55 + half * 0.45];
          // Each layer runs farther down than the one round it, to meet its own in the column.
          const foot = CREST + 4 + layer * 4;
          return new Path2D(`M${left} ${foot} Q${left} 20 ${tip} Q${right} 20 ${right} ${foot} z`);
        });
        fill(pen, union(tongues), css(colour));
        if (layer === 0) stroke(pen, union(tongues), css(colour), 1.5);
      });
    },
  };
}

function craterPicture(): Picture {
  return {
    bounds: { x: -33, y: -28, width: 66, height: 32 },
    paint(pen) {
      edged(pen, oval(0, -20, 17, 5), css(WHITE_HOT), css(DANGER), 2);
      const cone = 'M-30 1 l6 -11 3 -12 6 4 7 -1 6 3 7 -3 7 1 8 -4 4 13 6 10 z';
      paintPart(pen, cone, BASALT, [-22, 1], 2);
      const cracks = 'M-2 -15 l-3 6 3 4 -1 4 M12 -17 l2 7 5 4 M-15 -17 l-2 8 -4 4';
      stroke(pen, cracks, css(DANGER), 3);
      stroke(pen, cracks, css(MOLTEN), 1.2);
      stroke(pen, 'M-29 1 H29', css(INK), 2);
    },
  };
}
