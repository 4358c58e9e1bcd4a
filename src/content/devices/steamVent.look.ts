import { lerp, SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { GRAVITY } from '../../engine/physics/movement';
import { around, bar, edged, fill, oval, rounded, stroke } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK, LIFTING } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, IRON, paintPart } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust, ring } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { MachineLook } from '../../objects/looks';
import { motes, shudder, swell } from '../../objects/motion';
import { progress } from './machineMotion.look';
import { paintRivet, putShaft, TREAD, upward } from './machineParts.look';
import { steamVent, VENT } from './steamVent';

/** px that it throws a body, and of its gauge below the floor. */
const THROW = (steamVent.launchSpeed ?? 0) ** 2 / GRAVITY / 2;
const GAUGE = 20;

const boiler = named('vent boiler', boilerPicture);
const grating = named('vent grating', gratingPicture);
const needle = named('vent needle', needlePicture);

/** The needle climbs and the grating rattles. Then the steam stands as high as it will throw. */
export const steamVentLook: MachineLook = {
  draw(frame, { machine: { track }, box, phase }) {
    const { sprites, time } = frame;
    const [x, y, depth] = [track.x + track.width / 2, track.y + track.height, Depth.Prop];
    const width = track.width - 16;
    const warning = box ? 0 : progress(phase, VENT.warns, VENT.on);
    const pressure = box ? 1 - progress(phase, VENT.on, VENT.period) : phase / VENT.on;

    if (box) drawPlume(frame, x, y, width, phase);
    if (warning > 0)
      for (const { age, stray } of motes(time, 5, 16)) {
        const place = { x: x + (stray * width) / 2, y: y - 8 - age * (14 + 26 * warning), depth };
        sprites.put(figures.puff(), { ...place, scaleX: 0.4 + age * warning * 0.7, alpha: 1 - age });
      }
    sprites.put(boiler(width), { x, y, depth });
    sprites.put(needle(), { x, y: y + GAUGE, rotation: lerp(-2, 1.7, pressure), depth });
    const hop = box ? 5 : Math.abs(shudder(frame, 3 * warning));
    sprites.put(grating(width), { x, y: y - hop, depth });
  },
  acts: {
    warn: { sound: [{ wave: 'sine', from: 1150, to: 1500, length: 0.32, volume: 0.035, attack: 0.26 }] },
    act: { sound: [{ wave: 'noise', from: 3200, to: 1700, length: 0.4, volume: 0.13, attack: 0.03 }] },
    launch: {
      bursts: () => [ring(LIFTING, 1.3), dust(7, 5, 0.35)],
      sound: [
        { wave: 'noise', from: 500, to: 2600, length: 0.3, volume: 0.45, attack: 0.02 },
        { wave: 'sine', from: 140, to: 760, length: 0.32, volume: 0.22 },
      ],
    },
  },
};

function drawPlume(frame: Frame, x: number, floor: number, width: number, phase: number): void {
  const { sprites } = frame;
  const height = THROW * progress(phase, VENT.on - 2, VENT.on + 8);
  const strength = 1 - 0.8 * progress(phase, VENT.period - 6, VENT.period);
  putShaft(frame, { x: x - width / 2, y: floor - height, width, height }, WHITE, strength * 0.7, 1);
  for (const { age, stray } of motes(phase, 15, 26))
    sprites.put(figures.puff(), {
      x: x + stray * (14 + 8 * age),
      y: floor - 16 - age ** 1.3 * height,
      scaleX: 1.5 + age * 1.3,
      alpha: (1 - age ** 1.5) * 0.85 * strength,
      depth: Depth.Prop,
    });
  for (const { age } of motes(phase, 3, 30))
    sprites.put(upward(LIFTING), { x, y: floor - age * height, alpha: swell(age) ** 0.5, depth: Depth.Prop });
}

/** It is let into the floor, whose top is at (0, 0). */
function boilerPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: { x: -half - 6, y: -8, width: width + 12, height: 44 },
    paint(pen) {
      const pipes = `M${9 - half} 6 v8 q0 6 6 6 H${half - 15} q6 0 6 -6 v-8`;
      stroke(pen, pipes, css(INK), 8.5);
      stroke(pen, pipes, css(BRASS), 5);
      bar(pen, 5 - half, -7, width - 10, 8, css(INK));
      paintPart(pen, rounded(-half - 3, -1, width + 6, 9, [1, 1, 4, 4]), IRON, [-1, 8]);
      for (const side of SIDES) paintRivet(pen, side * (half - 2), 3.5);
      paintPart(pen, oval(0, GAUGE, 12), BRASS, [8, 32], 1.6);
      edged(pen, oval(0, GAUGE, 8.6), css(TREAD), css(INK), 0.8);
      fill(pen, `M0 ${GAUGE} l1.5 -8.4 a8.6 8.6 0 0 1 6.6 11 z`, css(LIFTING));
    },
  };
}

function gratingPicture(width: number): Picture {
  const half = width / 2;
  return {
    bounds: { x: -half - 3, y: -13, width: width + 6, height: 15 },
    paint(pen) {
      paintPart(pen, rounded(-half, -10, width, 9, [6, 6, 1, 1]), LIFTING, [-10, -1], 2);
      bar(pen, 5 - half, -9.5, width - 10, 1.6, css(WHITE, 0.75));
      for (const slot of range(width / 8 - 1))
        fill(pen, rounded(6.5 - half + slot * 8, -7, 3, 5, 1.5), css(INK, 0.85));
    },
  };
}

function needlePicture(): Picture {
  return { bounds: around(9), paint: (pen) => fill(pen, 'M0 -8.5 L2 1 Q0 4 -2 1 z', css(INK)) };
}
