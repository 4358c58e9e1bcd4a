import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import { BLOCK } from '../../engine/core/units';
import { around, bar, edged, fill, oval, placed, rounded, stroke, union } from '../../generation/art/brush';
import { brighten, type Colour, css, oklch, shadeOf } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintPart, WOOD } from '../../generation/art/pictures/parts';
import { dimmed } from '../../generation/art/terrain/material';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { DECK } from './cableLift';
import { BEHIND_ROCK, putLine, putStem, roofAbove, STEM } from './machineMotion.look';
import { cord, TREAD } from './machineParts.look';
import { SEAT } from './ropeSwing';

const HEMP = oklch(0.8, 0.07, 85);
const LEAF_GREEN = oklch(0.74, 0.14, 140);
const LEAF = 'M0 0 Q5 -5 13 0 Q5 5 0 0 z';
/** Rows from the seat up to its bough. */
const HANG = 5;
/** px from the middle: to each rope, and to the trunk. */
const ROPE = SEAT.width / 2 - 9;
const TRUNK = 112;
/** Across, down and the radius of each clump of leaves. */
const CLUMPS = [
  [-146, -44, 27],
  [-108, -68, 33],
  [-58, -60, 32],
  [-10, -46, 29],
  [36, -38, 24],
  [74, -24, 19],
] as const;
const MARKS = 11;

const seat = named('swing seat', seatPicture);
const bough = named('swing bough', boughPicture);
const trunk = named('swing trunk', trunkPicture);
const mark = named('swing mark', () => ({
  bounds: around(4),
  paint: (pen) => edged(pen, oval(0, 0, 2.3), css(TREAD), css(INK, 0.6), 1),
}));

/** It hangs from the rock above, or else from a tree of its own. Dots mark out its arc. */
export const ropeSwingLook: MachineLook = {
  draw(frame, { machine: { track }, box }, { palette }) {
    if (!box) return;
    const { sprites } = frame;
    const [middle, x] = [track.x + track.width / 2, box.x + box.width / 2];
    const roof = roofAbove(frame, { x: middle, y: track.y }, HANG + 2);
    const top = roof ?? track.y - HANG * BLOCK;
    if (roof === undefined) {
      const bark = dimmed(palette, 30, 0.4);
      putStem(frame, trunk(bark), { x: middle - TRUNK, y: top + STEM });
      sprites.put(bough(bark, dimmed(palette, 150, 0.48)), { x: middle, y: top, depth: BEHIND_ROCK });
    }
    for (const index of range(MARKS)) {
      const across = (index / (MARKS - 1) - 0.5) * (track.width - 12);
      const sag = Math.max(0, 1 - (across / ((track.width - box.width) / 2)) ** 2) * SEAT.sag;
      sprites.put(mark(), {
        x: middle + across,
        y: track.y + DECK / 2 + sag,
        alpha: 0.85,
        depth: BEHIND_ROCK,
      });
    }
    for (const side of SIDES) {
      const ends = [
        { x: middle + side * ROPE, y: top },
        { x: x + side * ROPE, y: box.y + 2 },
      ] as const;
      putLine(frame, cord(HEMP, 2.2), ...ends);
    }
    sprites.put(seat(), { x, y: box.y, depth: Depth.Prop });
  },
  acts: {
    act: {
      sound: [
        { wave: 'sawtooth', from: 210, to: 275, length: 0.16, volume: 0.035, attack: 0.09 },
        { wave: 'noise', from: 1500, to: 900, length: 0.25, volume: 0.07, attack: 0.12 },
      ],
    },
  },
};

/** (0, 0) is the middle of its top. */
function seatPicture(): Picture {
  const half = SEAT.width / 2;
  return {
    bounds: { x: -half - 6, y: -4, width: SEAT.width + 12, height: 34 },
    paint(pen) {
      for (const side of SIDES)
        for (const turn of [0.9, 2])
          edged(pen, placed(LEAF, side * ROPE, DECK + 2, turn, side), css(LEAF_GREEN), css(INK), 1.2);
      paintPart(pen, rounded(-half, 0, SEAT.width, DECK, [3, 3, 6, 6]), WOOD, [0, DECK], 2);
      fill(pen, rounded(-half, 0, SEAT.width, 3.5, [3, 3, 0, 0]), css(TREAD));
      stroke(pen, 'M-30 7 h22 q5 2.5 10 0 h8 M6 9.5 h24', css(shadeOf(WOOD, 0.28)), 1);
      for (const side of SIDES)
        for (const lap of [-3.5, 0.5])
          edged(pen, rounded(side * ROPE + lap, -0.5, 3, DECK + 2, 1.5), css(HEMP), css(INK), 1);
    },
  };
}

/** The ropes are tied level with (0, 0). It is dim and has no outline, as it cannot be stood on. */
function boughPicture(bark: Colour, leaves: Colour): Picture {
  return {
    bounds: { x: -186, y: -112, width: 292, height: 112 + STEM },
    paint(pen) {
      const random = stream('', 'art', 'bough');
      const paintLeaves = (colour: Colour, size: number, lift: number): void => {
        for (const [x, y, radius] of CLUMPS) {
          const fringe = range(18).map((index) => {
            const [turn, out] = [index * 0.35, radius * size * random.between(0.7, 0.95)];
            const [across, down] = [Math.cos(turn) * out, Math.sin(turn) * out * 0.75];
            return placed(LEAF, x + across, y - lift + down, turn + random.between(-0.6, 0.6));
          });
          fill(pen, union([oval(x, y - lift, radius * size, radius * size * 0.75), ...fringe]), css(colour));
        }
      };
      paintLeaves(brighten(leaves, -0.13), 1, -6);
      const limb = `M${-TRUNK - 14} 81 C-126 40 -124 0 -146 -44 l9 -3 L-118 -12 l4 -50 h11 l2 66 Q-80 -10 -40 -8 T84 -16 Q40 8 -40 6 C-90 8 -98 40 ${14 - TRUNK} 81 z`;
      fill(pen, limb, css(bark));
      stroke(
        pen,
        'M-120 80 C-120 40 -118 10 -132 -22 M-98 8 Q-76 -6 -40 -5 T50 -7',
        css(brighten(bark, 0.07)),
        3,
      );
      stroke(pen, 'M-56 -4 l8 -40 M8 -4 l20 -28', css(bark), 5);
      paintLeaves(brighten(leaves, -0.05), 0.8, 4);
      paintLeaves(brighten(leaves, 0.04), 0.45, 13);
      for (const side of SIDES) edged(pen, rounded(side * ROPE - 3, -9, 6, 16, 3), css(HEMP), css(INK), 1);
    },
  };
}

function trunkPicture(bark: Colour): Picture {
  return {
    bounds: { x: -15, y: 0, width: 30, height: STEM },
    paint(pen) {
      bar(pen, -14, -1, 28, STEM + 2, css(bark));
      stroke(pen, 'M-8 0 q3 20 0 40 t0 40', css(brighten(bark, 0.07)), 3);
      stroke(pen, 'M7 6 q-3 14 1 30 M1 42 q3 14 0 28 M10 52 v20', css(brighten(bark, -0.07)), 2);
    },
  };
}
