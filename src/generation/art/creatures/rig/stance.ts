import { clamp, lerp, type Point, type Side } from '../../../../engine/core/geometry';
import { at } from '../../../../engine/core/lists';
import type { Mien } from '../face';
import type { Act } from './acts';

/** A creature's proportions, in px. They are all that the rig knows of it. */
export interface Build {
  /** Half the trunk's width, and half its height. */
  half: number;
  tall: number;
  /** From the floor to the trunk. */
  legs: number;
  flies?: boolean;
  /** How far below the trunk's middle a scarf is tied. */
  neck?: number;
}

/** What a creature is doing in one tick. The point is where it meets the floor. */
export interface RigInput extends Point {
  facing: Side;
  footing: 'ground' | 'air' | 'wall';
  act: Act;
  /** What it is looking at, if not where it is going. */
  sight?: Point;
  /** From 0 to 1: how far a scarf has grown, and how much of it burns. */
  heat?: number;
}

/** An input, with what the rig remembers. */
export interface Motion extends RigInput {
  /** px since the last tick. */
  moved: Point;
  /** Ticks of the creature's own clock, and since the act began. */
  time: number;
  acted: number;
}

/** A turn is in radians, clockwise. */
export interface Joint extends Point {
  turn: number;
}

/** Where every part is, from the point on the floor. Only hands are mirrored with the facing. */
export interface Stance extends Point {
  facing: Side;
  mien: Mien;
  trunk: Joint;
  /** 0 is at rest; below that it is squashed. */
  stretch: number;
  feet: Joint[];
  /** The rear one, then the leading one. They are measured from the trunk's middle. */
  hands: Joint[];
  scarf: Joint[];
  /** From −1 to 1 each way. */
  gaze: Point;
  /** Radians by which ears, tails and wings are blown aside, and pressed down. */
  sway: number;
  flap: number;
  /** How much there is of each, from 0 to 1. */
  blade: number;
  alarm: number;
  heat: number;
}

/** The point that lies so far across and down from a joint, and turns with it. */
export function pointFrom({ x, y, turn }: Joint, across: number, down: number): Point {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
}

export function toward(from: Joint, to: Joint, share: number): Joint {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    turn: lerp(from.turn, to.turn, share),
  };
}

/** The stance some way from one tick's to the next's. */
export function blend(from: Stance, to: Stance, share: number): Stance {
  const joints = (name: 'feet' | 'hands' | 'scarf'): Joint[] =>
    to[name].map((joint, index) => toward(at(from[name], index), joint, share));
  const between = {
    ...to,
    trunk: toward(from.trunk, to.trunk, share),
    feet: joints('feet'),
    hands: joints('hands'),
    scarf: joints('scarf'),
  };
  for (const name of ['x', 'y', 'stretch', 'sway', 'flap', 'blade', 'alarm', 'heat'] as const)
    between[name] = lerp(from[name], to[name], share);
  return between;
}

/** What there is of a number beyond some slack. A part that is neither turned nor scaled is sharper, and far cheaper. */
export function beyond(value: number, slack: number): number {
  return value - clamp(value, -slack, slack);
}

/** A number that chases its goal, and overshoots a little. */
export class Spring {
  value = 0;
  speed = 0;

  constructor(
    private readonly stiffness: number,
    private readonly keep: number,
  ) {}

  chase(goal: number): number {
    this.speed = (this.speed + (goal - this.value) * this.stiffness) * this.keep;
    return (this.value += this.speed);
  }
}
