import { type Box, overlaps, padded } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { bar, edged, fill, oval, stroke, within } from '../../generation/art/brush';
import { type Colour, css, oklch, shadeOf, tint, WHITE } from '../../generation/art/colour';
import { INK, LIFTING } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { ring, sparks, UP } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { motes, swell } from '../../objects/motion';
import { bounceCap } from './bounceCap';
import { BEHIND_ROCK, groundBelow, progress, putStem, STEM } from './machineMotion.look';
import { TREAD, turned } from './machineParts.look';

const FLESH = oklch(0.74, 0.05, 70);
const GILLS = oklch(0.86, 0.06, 20);
/** Across and down as shares of the cap, and the radius in px. */
const SPOTS = [
  [-0.68, 0.55, 5],
  [-0.3, 0.24, 6.5],
  [0.02, 0.62, 3.5],
  [0.3, 0.22, 5],
  [0.66, 0.52, 6],
] as const;

const cap = named('cap', capPicture);
const stalk = named('cap stalk', stalkPicture);
const skirt = named('cap skirt', skirtPicture);

export const bounceCapLook: MachineLook = {
  draw(frame, { box }, { palette }) {
    if (!box) return;
    const { sprites, time } = frame;
    const [x, y, depth] = [box.x + box.width / 2, box.y + box.height, Depth.Prop];
    if (groundBelow(frame, { x, y }) > y) {
      const flesh = tint(FLESH, palette.fog(0.4), 0.35);
      putStem(frame, stalk(flesh), { x, y });
      sprites.put(skirt(flesh), { x, y, depth: BEHIND_ROCK });
    }
    const squash = squashOf(frame, box) + Math.sin(time / 18 + x) * 0.03;
    sprites.put(figures.light(LIFTING, 60), { x, y: box.y + 8, alpha: 0.5, depth });
    sprites.put(cap(box.width, box.height), { x, y, scaleX: 1 + squash / 2, scaleY: 1 - squash, depth });
    for (const { age, stray } of motes(time + x, 3, 90)) {
      const place = { x: x + stray * 30, y: box.y - age * 50, depth };
      sprites.put(figures.spark(LIFTING), { ...place, scaleX: 0.55, alpha: swell(age) });
    }
  },
  acts: {
    launch: {
      bursts: () => [ring(LIFTING, 1.2), sparks(LIFTING, 8, 7, { heading: UP, spread: 0.45 })],
      sound: [
        { wave: 'sine', from: 210, to: 95, length: 0.06, volume: 0.35 },
        { wave: 'sine', from: 120, to: 620, length: 0.24, volume: 0.3, delay: 0.04 },
      ],
    },
  },
};

/** The speed that a thrown body has lost tells how long ago it left. */
function squashOf({ game: { state } }: Frame, box: Box): number {
  const speed = bounceCap.launchSpeed ?? 0;
  const above = padded(box, BLOCK, 4 * BLOCK);
  const thrown = [state.player, ...state.enemies].find(
    ({ body }) => body.velocity.y < -speed * 0.8 && overlaps(body, above),
  );
  if (!thrown) return 0;
  const age = progress(thrown.body.velocity.y, -speed, -speed * 0.8);
  return Math.cos(age * Math.PI * 1.5) * 0.45 * (1 - age / 2);
}

/** (0, 0) is under its middle. */
function capPicture(width: number, height: number): Picture {
  const [half, top] = [width / 2, -height - 2];
  return {
    bounds: { x: -half - 5, y: top - 3, width: width + 10, height: height + 11 },
    paint(pen) {
      edged(pen, oval(0, -4, half - 4, 7), css(GILLS), css(INK), 1.8);
      for (const gill of range(11))
        stroke(pen, `M${(gill - 5) * 2} 2 L${((gill - 5) * half) / 5.6} -4`, css(shadeOf(GILLS, 0.3)), 1);
      const dome = new Path2D(
        `M${-half} -6 C${2 - half} ${top + 2} ${-half / 2} ${top} 0 ${top} S${half - 2} ${top + 2} ${half} -6 q0 4 -6 3 Q0 -8 ${6 - half} -3 q-6 1 -6 -3 z`,
      );
      paintPart(pen, dome, LIFTING, [top, -3], 2);
      within(pen, dome, () => {
        for (const [across, down, radius] of SPOTS)
          fill(
            pen,
            oval(across * half, top + down * height, radius, radius * 0.58, across * 0.6),
            css(TREAD),
          );
        stroke(pen, oval(0, -3, half, height - 1.5), css(WHITE, 0.45), 2);
      });
    },
  };
}

function stalkPicture(flesh: Colour): Picture {
  return {
    bounds: { x: -13, y: 0, width: 26, height: STEM },
    paint(pen) {
      const bend = (x: number): string => `M${x} 0 c0 20 2.5 20 2.5 40 s-2.5 20 -2.5 40`;
      stroke(pen, bend(-1), css(shadeOf(flesh, 0.42)), 19);
      stroke(pen, bend(-1), turned(pen, -9, 10, flesh), 16);
      for (const y of [12, 38, 61]) bar(pen, (y % 7) - 3, y, 1, 13, css(shadeOf(flesh, 0.3), 0.5));
    },
  };
}

function skirtPicture(flesh: Colour): Picture {
  return {
    bounds: { x: -20, y: 8, width: 40, height: 22 },
    paint(pen) {
      const frill = 'M-9 11 H8 q2 8 8 12 q-4 5 -8 1 q-4 5 -8.5 1 q-4 4 -8.5 -1 q-4 4 -8 -1 q6 -4 8 -12 z';
      edged(pen, frill, turned(pen, -16, 16, shadeOf(flesh, -0.08)), css(shadeOf(flesh, 0.42)), 1.4);
    },
  };
}
