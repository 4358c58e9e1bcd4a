import { range } from '../../engine/core/lists';
import { around, edged, fade, fill, stroke } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER, FROST, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { sparks } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { shudder } from '../../objects/motion';
import { ICICLE } from './icicle';
import { progress } from './machineMotion.look';
import { putThreat } from './machineParts.look';

const DEEP_ICE = oklch(0.7, 0.11, 235);
/** Ticks for which its shards fly, and in which it grows again. */
const SHATTER = 24;
const REGROWTH = 80;

const spike = named('icicle', spikePicture);
const root = named('icicle root', rootPicture);
const shard = named('icicle shard', () => ({
  bounds: around(7),
  paint: (pen) => edged(pen, 'M-3 -5 L4 -2 L-1 5 z', css(FROST), css(INK), 1),
}));

/** Its tip is red for as long as it can hurt. As it shivers, the line of its fall reddens too. */
export const icicleLook: MachineLook = {
  draw(frame, { machine, box, phase }) {
    const { sprites } = frame;
    const { track } = machine;
    const [x, floor, depth] = [track.x + track.width / 2, track.y + track.height, Depth.Prop];
    if (box) {
      const below = box.y + box.height / 2;
      putThreat(frame, { ...box, y: below, height: floor - below }, progress(phase, 0, ICICLE.shivers));
      const shiver = phase > 0 && phase < ICICLE.shivers ? shudder(frame, 2) : 0;
      sprites.put(spike(true), { x: x + shiver, y: box.y, depth });
    } else {
      const landed = range(ICICLE.period).findIndex((it) => !machine.boxIn(it));
      drawShards(frame, x, floor, progress(phase, landed - 1, landed + SHATTER));
      const grown = progress(phase, ICICLE.period - REGROWTH, ICICLE.period);
      if (grown > 0)
        sprites.put(spike(false), {
          x,
          y: track.y,
          scaleX: 0.5 + grown / 2,
          scaleY: grown,
          alpha: 0.75,
          depth,
        });
    }
    sprites.put(root(), { x, y: track.y, depth });
  },
  acts: {
    warn: {
      bursts: () => [sparks(FROST, 4, 2, { lift: 16, gravity: 0.2, scale: [0.7, 0.3] })],
      sound: [0, 0.09, 0.18].map((delay) => ({
        wave: 'sine',
        from: 2500 + delay * 3000,
        length: 0.05,
        volume: 0.09,
        delay,
      })),
    },
    act: {
      sound: [
        { wave: 'noise', from: 4200, length: 0.03, volume: 0.3 },
        { wave: 'sine', from: 1900, to: 900, length: 0.3, volume: 0.05, attack: 0.1 },
        // A usual fall takes this long.
        { wave: 'noise', from: 5200, to: 2800, length: 0.16, volume: 0.3, delay: 0.42 },
      ],
    },
  },
};

function drawShards({ sprites }: Frame, x: number, floor: number, age: number): void {
  if (age >= 1) return;
  for (const index of range(7))
    sprites.put(shard(), {
      x: x + (index - 3) * (3 + 15 * age),
      y: floor - 6 - age * (1 - age) * (90 + (index % 3) * 50),
      scaleX: index % 2 ? 1.2 : -0.9,
      alpha: Math.min(1, 3 * (1 - age)),
      depth: Depth.Prop,
    });
}

/** It hangs from (0, 0). */
function spikePicture(isSharp: boolean): Picture {
  const [half, length] = [ICICLE.width / 2, ICICLE.length];
  return {
    bounds: { x: -half - 3, y: -3, width: ICICLE.width + 6, height: length + 8 },
    paint(pen) {
      const shape = `M${-half} 0 H${half} l-1 13 -2.5 3 -1 10 L0 ${length + 2} L${4 - half} 23 l-3 -5 z`;
      const tip = isSharp ? DANGER : FROST;
      const ice = [DEEP_ICE, FROST, WHITE, tip, tip].map((colour) => css(colour));
      edged(pen, shape, fade(pen, 0, length, ice), css(INK), 1.8);
      fill(pen, `M2 0 H${half} l-1 13 -2.5 3 -1 10 L0 ${length + 2} z`, css(oklch(0.45, 0.12, 270), 0.28));
      stroke(pen, 'M-6 6 l2.5 16', css(WHITE), 1.8);
    },
  };
}

/** The rime on the roof, which stays when the icicle has gone. */
function rootPicture(): Picture {
  return {
    bounds: { x: -29, y: -7, width: 58, height: 25 },
    paint(pen) {
      const rime = 'M-26 -3 Q0 -7 26 -3 l-3 9 -3 -5 -4 13 -4 -10 -7 2 -5 -2 -6 2 -6 -2 -4 11 -3 -13 -4 5 z';
      paintPart(pen, rime, FROST, [-5, 12], 1.5);
    },
  };
}
