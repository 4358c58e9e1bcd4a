import type { Point } from '../../../core/geometry';

/** The few numbers that make a pose. Any blend of two rigs is a rig. */
export interface Rig {
  /** How far each foot is from where it stands, in pixels. */
  frontFoot: Point;
  backFoot: Point;
  /** How far the trunk has sunk on its legs, in pixels. */
  crouch: number;
  /** Where the eyes look, from −1 to 1 each way. */
  gaze: Point;
  /** 0 is shut, 1 open, more is staring. */
  eyes: number;
  /** −1 is worried, 1 fierce. */
  brow: number;
  /** 0 is shut, 1 gaping. */
  mouth: number;
  /** How hard scarf, ears and antenna are blown back, from 0 to 1. */
  wind: number;
  /** Where they trail: −1 below, 1 above. */
  updraught: number;
  /** Where they are in their flutter, in turns. */
  flutter: number;
  /** How far it has thrown itself into a blow, from 0 to 1. */
  lunge: number;
  /** The strength of each overlay, from 0 to 1. */
  alarm: number;
  flash: number;
  sweat: number;
}

const REST: Rig = {
  frontFoot: { x: 0, y: 0 },
  backFoot: { x: 0, y: 0 },
  crouch: 0,
  gaze: { x: 0.5, y: 0 },
  eyes: 1,
  brow: 0,
  mouth: 0,
  wind: 0,
  updraught: -0.7,
  flutter: 0,
  lunge: 0,
  alarm: 0,
  flash: 0,
  sweat: 0,
};

/** The run at any point of its cycle, in turns. Each foot goes round an ellipse, half a turn from the other. */
export function running(cycle: number): Rig {
  const foot = (turns: number, inward: number): Point => ({
    x: Math.cos(turns * 2 * Math.PI) * 5.5 + inward,
    y: Math.min(0, Math.sin(turns * 2 * Math.PI) * 3.5),
  });
  return {
    ...REST,
    frontFoot: foot(cycle, -1),
    backFoot: foot(cycle + 0.5, 1),
    crouch: Math.cos(cycle * 4 * Math.PI) * 0.7 - 0.5,
    gaze: { x: 1, y: 0 },
    mouth: 0.25,
    wind: 1,
    updraught: 0.1,
    flutter: cycle,
  };
}

const SPLAYED = { frontFoot: { x: 4, y: -1 }, backFoot: { x: -4, y: -1 } };

export const POSES = {
  idle: REST,
  blink: { ...REST, eyes: 0 },
  run0: running(0),
  run1: running(0.25),
  run2: running(0.5),
  run3: running(0.75),
  jump: {
    ...REST,
    frontFoot: { x: 3, y: -3 },
    backFoot: { x: -5, y: 1 },
    gaze: { x: 0.7, y: -0.9 },
    mouth: 0.5,
    wind: 0.8,
    updraught: -0.6,
  },
  fall: {
    ...REST,
    ...SPLAYED,
    gaze: { x: 0.5, y: 0.9 },
    eyes: 1.15,
    brow: -0.5,
    mouth: 0.7,
    wind: 0.7,
    updraught: 1,
    flutter: 0.4,
  },
  slide: {
    ...REST,
    frontFoot: { x: 7, y: -3 },
    backFoot: { x: 8, y: 1 },
    gaze: { x: -1, y: 0.4 },
    eyes: 0.8,
    brow: 0.4,
    wind: 0.4,
    updraught: 1,
    flutter: 0.7,
  },
  windUp: {
    ...REST,
    frontFoot: { x: 3, y: 0 },
    backFoot: { x: -4, y: 0 },
    crouch: 2.5,
    gaze: { x: 1, y: 0 },
    eyes: 1.1,
    brow: 1,
    mouth: 0.6,
    wind: 0.4,
    alarm: 1,
  },
  strike: {
    ...REST,
    frontFoot: { x: 5, y: -2 },
    backFoot: { x: -7, y: 0 },
    gaze: { x: 1, y: 0 },
    eyes: 0.9,
    brow: 1,
    mouth: 1,
    wind: 1,
    updraught: 0.4,
    flutter: 0.2,
    lunge: 1,
  },
  hurt: { ...REST, ...SPLAYED, eyes: 0, brow: -1, mouth: 0.9, wind: 0.5, updraught: 0.7, flash: 1 },
  tired: {
    ...REST,
    crouch: 2.5,
    gaze: { x: 0.2, y: 0.8 },
    eyes: 0.5,
    brow: -1,
    mouth: 0.8,
    wind: 0.9,
    updraught: -1,
    sweat: 1,
  },
} satisfies Record<string, Rig>;

export type Pose = keyof typeof POSES;
