import { range } from '../../engine/core/lists';
import { BLOCK, TICKS_PER_SECOND } from '../../engine/core/units';
import { around, fill, oval, placed, stroke } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { LIFTING } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { cel, motes, swell } from '../../objects/motion';
import { BEHIND_ROCK } from './machineMotion.look';
import { putShaft, upward, wisp } from './machineParts.look';
import { UPDRAFT_SPEED } from './updraft';

const BLUSH = oklch(0.92, 0.06, 350);
const VANE = 'M0 0 C10 -3 24 -9 34 -5 Q39 -1 33 2 C22 5 10 2 0 0 z';
const CELS = 6;

const vanes = named('updraft vanes', vanesPicture);
const spindle = named('updraft spindle', spindlePicture);

/** An airscrew, which holds itself up where there is no ground, under a pink column as tall as its wind. */
export const updraftLook: MachineLook = {
  hum: [{ wave: 'noise', from: 450, to: 1100, length: 0.36, volume: 0.15, attack: 0.17 }],
  draw(frame, { machine: { track } }) {
    const { sprites, comfort } = frame;
    const time = frame.time + track.x;
    const [x, foot, depth] = [track.x + track.width / 2, track.y + track.height, Depth.Prop];
    // Pink alone is lost against a sunset.
    for (const colour of [LIFTING, BLUSH]) putShaft(frame, track, colour, 0.5, BLOCK / track.height);
    const run = track.height - BLOCK;
    const ticks = (run / UPDRAFT_SPEED) * TICKS_PER_SECOND;
    const blocks = Math.min(12, track.height / BLOCK);
    for (const { index, age, stray } of motes(time, blocks, ticks * 1.2))
      sprites.put(wisp(BLUSH, true, index % 3 === 0), {
        x: x + stray * (track.width / 2 - 12),
        y: foot - BLOCK / 2 - age * run,
        scaleX: stray > 0 ? -1 : 1,
        alpha: Math.min(0.9, swell(age) * 2),
        depth,
      });
    for (const { age } of motes(time, Math.ceil(blocks / 2), ticks * 2.4))
      sprites.put(upward(LIFTING), {
        x,
        y: foot - BLOCK / 2 - age * run,
        scaleX: 1.25,
        alpha: Math.min(1, swell(age) * 3),
        depth,
      });
    sprites.put(spindle(), { x, y: foot - 10, depth: BEHIND_ROCK });
    sprites.put(vanes(cel(time, CELS, comfort.motion ? 2 : 6)), { x, y: foot - 10, depth });
  },
};

/** Four vanes, seen from the side as they turn. */
function vanesPicture(step: number): Picture {
  return {
    bounds: around(41, 13),
    paint(pen) {
      fill(pen, oval(0, -1, 38, 6), css(BLUSH, 0.3));
      stroke(pen, oval(0, -1, 38, 6), css(WHITE, 0.6), 1);
      for (const vane of range(4)) {
        const across = Math.cos(((vane + (step + 0.5) / CELS) * Math.PI) / 2);
        paintPart(pen, placed(VANE, 0, 0, 0, across, 1), LIFTING, [-7, 4], 1.5);
      }
      paintPart(pen, 'M-6 4 Q-6 -6 0 -10 Q6 -6 6 4 z', BRASS, [-10, 4], 1.5);
    },
  };
}

/** It hangs from (0, 0), and the ground hides all but its neck. */
function spindlePicture(): Picture {
  return {
    bounds: { x: -16, y: 0, width: 32, height: 48 },
    paint(pen) {
      paintPart(pen, 'M-3 2 h6 v7 C17 12 15 28 3 33 L0 45 L-3 33 C-15 28 -17 12 -3 9 z', BRASS, [4, 40]);
      paintPart(pen, oval(0, 20, 4.5), LIFTING, [15, 25], 1.3);
    },
  };
}
