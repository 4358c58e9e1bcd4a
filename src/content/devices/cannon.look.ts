import { lerp } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { GRAVITY } from '../../engine/physics/movement';
import { around, edged, fill, oval, rounded, stroke } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK, LIFTING } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, FLAME, paintPart, WOOD } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { dust, ring } from '../../objects/effects/bursts';
import { figures, named } from '../../objects/figures';
import type { MachineLook } from '../../objects/looks';
import { swell } from '../../objects/motion';
import { cannon, CANNON } from './cannon';
import { progress } from './machineMotion.look';
import { DARK_IRON, turned } from './machineParts.look';

const { launchSpeed: RISE = 0, launchDrift: DRIFT = 0 } = cannon;
/** Radians from the upright. It leans a little more than it fires, so that its side is plain. */
const TILT = Math.atan2(DRIFT, RISE) + 0.14;
/** px: of its pivot above the floor, and from there to its mouth. */
const PIVOT = 19;
const BORE = 42;
/** The dots that mark a shot's flight: seconds to the first, and between them. */
const FLIGHT = { dots: 7, first: 0.1, apart: 0.055 };

const barrel = named('cannon barrel', barrelPicture);
const carriage = named('cannon carriage', carriagePicture);
const dot = named('cannon dot', () => ({
  bounds: around(6),
  paint(pen) {
    edged(pen, oval(0, 0, 3.4), css(LIFTING), css(INK), 1.2);
    fill(pen, oval(-0.8, -1, 1.2), css(WHITE));
  },
}));

/** As its fuse burns down it swells, and the dots along its shot light one by one. */
export const cannonLook: MachineLook = {
  draw({ sprites }, { machine: { track, plan }, phase }) {
    const { side } = plan;
    const [x, floor, depth] = [track.x + track.width / 2, track.y + track.height, Depth.Prop];
    const hasFired = phase >= CANNON.fires;
    const fuse = hasFired ? 0 : progress(phase, CANNON.warns, CANNON.fires);
    const since = hasFired ? phase - CANNON.fires : phase + CANNON.period - CANNON.fires;
    const onAxis = (out: number): { x: number; y: number } => ({
      x: x + side * Math.sin(TILT) * out,
      y: floor - PIVOT - Math.cos(TILT) * out,
    });

    for (const index of range(FLIGHT.dots)) {
      const time = FLIGHT.first + index * FLIGHT.apart;
      const isLit = hasFired || fuse * FLIGHT.dots > index;
      const place = {
        x: x + side * DRIFT * time,
        y: floor - PIVOT - time * (RISE - (GRAVITY * time) / 2),
        depth,
      };
      sprites.put(dot(), { ...place, scaleX: isLit ? 1.15 : 0.75, alpha: isLit ? 1 : 0.6 });
    }
    const kick = 1 - progress(since, 0, 10);
    sprites.put(barrel(), {
      ...onAxis(0),
      rotation: side * TILT,
      scaleX: 1 + fuse ** 2 * 0.16 - kick * 0.1,
      scaleY: 1 - fuse ** 2 * 0.16 + kick * 0.2,
      depth,
    });
    sprites.put(carriage(), { x, y: floor, scaleX: side, depth });
    if (fuse > 0) {
      const place = { x: x - side * lerp(33, 19, fuse), y: floor - 27 - swell(fuse) * 5, depth };
      sprites.put(figures.glow(FLAME, 18), place);
      sprites.put(figures.spark(FLAME), place);
    }
    const smoke = progress(since, 0, 22);
    if (smoke < 1)
      for (const index of range(3)) {
        const place = onAxis(BORE + 8 + Math.sqrt(smoke) * (10 + index * 20));
        sprites.put(figures.puff(), { ...place, scaleX: 1.7 - index * 0.35, alpha: 1 - smoke, depth });
      }
  },
  acts: {
    // They stand in pairs and fire every second, so an empty one is barely heard.
    warn: { sound: [{ wave: 'noise', from: 4400, length: 0.2, volume: 0.045, attack: 0.12 }] },
    act: { sound: [{ wave: 'sine', from: 170, to: 75, length: 0.09, volume: 0.11 }] },
    launch: {
      bursts: () => [ring(LIFTING, 1.6), dust(8, 6, 0.4)],
      shake: 3,
      sound: [
        { wave: 'sine', from: 150, to: 40, length: 0.28, volume: 0.45 },
        { wave: 'noise', from: 1100, to: 200, length: 0.2, volume: 0.5 },
        { wave: 'sine', from: 500, to: 1200, length: 0.35, volume: 0.09, attack: 0.08 },
      ],
    },
  },
};

/** It points up from its pivot at (0, 0). */
function barrelPicture(): Picture {
  return {
    bounds: { x: -25, y: -BORE - 8, width: 50, height: BORE + 28 },
    paint(pen) {
      const body = `M-15 ${6 - BORE} C-13 -20 -18 -12 -18 -1 a18 17 0 0 0 36 0 C18 -12 13 -20 15 ${6 - BORE} z`;
      edged(pen, body, turned(pen, -18, 18, BRASS), css(INK), 2);
      edged(pen, rounded(-17, -19, 34, 5, 2), turned(pen, -17, 17, LIFTING), css(INK), 1.4);
      const lip = `M-21 ${-BORE} a21 5 0 0 1 42 0 q0 8 -6 10 q-15 4 -30 0 q-6 -2 -6 -10 z`;
      edged(pen, lip, turned(pen, -21, 21, LIFTING), css(INK), 2);
      edged(pen, oval(0, -BORE, 16.5, 3), css(INK), css(WHITE, 0.7), 1);
    },
  };
}

/** It faces right, on a floor at (0, 0), with the fuse behind. */
function carriagePicture(): Picture {
  return {
    bounds: { x: -37, y: -36, width: 60, height: 39 },
    paint(pen) {
      const fuse = 'M-19 -27 q-7 -9 -14 0';
      stroke(pen, fuse, css(INK), 4.4);
      stroke(pen, fuse, css(WHITE), 1.8);
      paintPart(pen, 'M-24 0 v-5 L-6 -20 H6 L18 -4 v4 z', WOOD, [-20, 0]);
      edged(pen, oval(0, -12, 11.5), css(DARK_IRON), css(INK), 1.6);
      stroke(pen, 'M-9 -12 H9 M0 -21 V-3 M-6.4 -18.4 L6.4 -5.6 M6.4 -18.4 L-6.4 -5.6', css(WOOD), 1.8);
      stroke(pen, oval(0, -12, 10), css(BRASS), 2.8);
      edged(pen, oval(0, -12, 2.6), css(LIFTING), css(INK), 1);
    },
  };
}
