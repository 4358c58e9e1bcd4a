import {
  clamp,
  distance,
  distanceToBox,
  opposite,
  SIDES,
  type Box,
  type Point,
  type Side,
} from '../../../engine/core/geometry';
import { at, minBy, range } from '../../../engine/core/lists';
import { arch, curl, line } from './paths';
import type { MoveKind } from './repertoire';
import { FLOOR, GIRTH, REST } from './serpentState';
import { fireball, groundswell, type Salvo } from './shots';

/** The point is the height of a head on the floor under the player. */
export interface Aim extends Point {
  /** The side of the player with room to come from. */
  side: Side;
  lairWidth: number;
}

/** Its path and its shots are fixed when the tell begins, and it hurts nowhere else. Every path ends on the floor. */
export interface SerpentMove {
  /** px a tick. */
  speed: number;
  /** The ticks for which a point of the path burns after the head has passed. */
  blaze: number;
  /** The ticks for which its head goes on burning where the path ends. */
  dwell?: number;
  /** px around the end of the path that its crash hurts. */
  splash: number;
  /** The ticks by which it aims ahead of a runner when it follows another move, so that running on is not enough. */
  lead: number;
  /** Where it flies to before the tell. */
  perch(aim: Aim): Point;
  path(aim: Aim, speed: number): Point[];
  volley?(aim: Aim, path: readonly Point[]): Salvo[];
}

// All in px, but for the slant (across for each px down) and the turns.
const WALL_GAP = 44;
const DIVE = { top: 140, slant: 0.55, rearing: { x: 120, y: 50 } };
const SWEEP = { runUp: 290, swoop: 140, overshoot: 330, furrow: 18, rearing: { x: 60, y: -250 } };
const BURROW = { depth: 60, runUp: 280, rise: 170, radius: 125 };
const COIL = { offset: 205, height: 110, radii: [290, 165], turns: 2.32 } as const;
const BOUND = { stride: 270, height: 230 };
const QUAKE = { offset: 230, top: 170, lean: 40 };
const RAIN = { height: 150, runUp: 400, overshoot: 280, bend: 120, apart: 160, drops: [2, 1, 0, -1] };
/** `apart` is in ticks: a jump's length. */
const SPIT = { range: 330, lunge: 16, mouth: 56, rearing: 200, shots: 3, apart: 48 };
const FALL = { drift: 90, speed: 14 };

function inLair(x: number, { lairWidth }: Pick<Aim, 'lairWidth'>): number {
  return clamp(x, WALL_GAP, lairWidth - WALL_GAP);
}

function onDive({ x, y, side }: Aim, height: number): Point {
  return { x: x + side * DIVE.slant * (y - height), y: height };
}

function eyeOfCoil({ x, side }: Aim): Point {
  return { x: x + side * COIL.offset, y: FLOOR - COIL.height };
}

export const MOVES: Readonly<Record<MoveKind, SerpentMove>> = {
  /** Straight down at the player: run from the mark. */
  dive: {
    speed: 30,
    blaze: 10,
    splash: 96,
    lead: 48,
    perch: (aim) => ({
      x: onDive(aim, DIVE.top).x + aim.side * DIVE.rearing.x,
      y: DIVE.top + DIVE.rearing.y,
    }),
    path: (aim, speed) =>
      line(onDive(aim, DIVE.top), { x: inLair(onDive(aim, REST).x, aim), y: REST }, speed),
  },

  /** It ploughs along the player's floor, so low that a hop will do: jump it. */
  sweep: {
    speed: 20,
    blaze: 2,
    splash: 0,
    lead: 0,
    perch: ({ x, y, side }) => ({ x: x + side * (SWEEP.runUp + SWEEP.rearing.x), y: y + SWEEP.rearing.y }),
    path(aim, speed) {
      const { x, side } = aim;
      const y = aim.y + SWEEP.furrow;
      const end = { x: inLair(x - side * SWEEP.overshoot, aim), y };
      const centre = { x: x + side * SWEEP.runUp, y: y - SWEEP.swoop };
      const radii = [SWEEP.swoop, SWEEP.swoop] as const;
      const swoop = curl({ centre, from: { x: side, y: 0 }, radii, turns: 0.25, side }, speed);
      return [...swoop, ...line({ x: centre.x, y }, end, speed), ...line(end, { ...end, y: REST }, speed)];
    },
  },

  /** Up from under the player's feet and over in an arch: stand beneath it, or outside. */
  burrow: {
    speed: 23,
    blaze: 13,
    splash: 64,
    lead: 42,
    perch: ({ x, side }) => ({ x: x + side * BURROW.runUp, y: FLOOR + 2 * BURROW.depth }),
    path({ x, y, side }, speed) {
      const { depth, rise, radius } = BURROW;
      const centre = { x: x + side * radius, y: y - rise };
      const bend = curl(
        { centre, from: { x: -side, y: 0 }, radii: [radius, radius], turns: 0.5, side },
        speed,
      );
      const fall = line(at(bend, -1), { x: x + side * 2 * radius, y: REST }, speed);
      return [...line({ x, y: FLOOR + depth }, { x, y: centre.y }, speed), ...bend, ...fall];
    },
  },

  /** A spiral that tightens over the player: run into its eye, or right out. */
  coil: {
    speed: 32,
    blaze: 14,
    splash: 0,
    lead: 0,
    perch(aim) {
      const { x, y } = eyeOfCoil(aim);
      return { x: x + aim.side * COIL.radii[1], y: y - COIL.radii[0] };
    },
    path(aim, speed) {
      const { radii, turns } = COIL;
      const spiral = curl(
        { centre: eyeOfCoil(aim), from: { x: 0, y: -1 }, radii, turns, side: opposite(aim.side) },
        speed,
      );
      return [...spiral, ...line(at(spiral, -1), { ...at(spiral, -1), y: REST }, speed)];
    },
  },

  /** Three bounds along the floor, the second onto the player: stand under one. */
  bound: {
    speed: 19,
    blaze: 9,
    splash: 0,
    lead: 0,
    perch: ({ x, y, side }) => ({ x: x + side * 1.5 * BOUND.stride, y: y - BOUND.height }),
    path(aim, speed) {
      const { x, y, side } = aim;
      const [first, last] = [
        { x: x + side * BOUND.stride, y },
        { x: inLair(x - side * BOUND.stride, aim), y: REST },
      ];
      const entry = arch({ x: x + side * 2 * BOUND.stride, y }, first, BOUND.height, speed);
      return [
        ...entry.slice(entry.length / 2),
        ...arch(first, { x, y }, BOUND.height, speed),
        ...arch({ x, y }, last, BOUND.height, speed),
      ];
    },
  },

  /** Down onto the floor beside the player, which sends a wave each way: jump that, or be on a platform. */
  quake: {
    speed: 26,
    blaze: 10,
    splash: 96,
    lead: 0,
    perch: ({ x, side }) => ({
      x: x + side * (QUAKE.offset + DIVE.rearing.x),
      y: QUAKE.top + DIVE.rearing.y,
    }),
    path({ x, side }, speed) {
      const end = { x: x + side * QUAKE.offset, y: REST };
      return line({ x: end.x + side * QUAKE.lean, y: QUAKE.top }, end, speed);
    },
    volley(_, path) {
      const from = { x: at(path, -1).x, y: FLOOR - groundswell.size / 2 };
      return SIDES.map((side) => ({
        step: path.length - 1,
        shot: groundswell,
        from,
        toward: { ...from, x: from.x + side },
      }));
    },
  },

  /** Across the sky, dropping fire: stand between the drops. */
  rain: {
    speed: 18,
    blaze: 6,
    splash: 0,
    lead: 0,
    perch: ({ x, side }) => ({ x: x + side * RAIN.runUp, y: RAIN.height + DIVE.rearing.y }),
    path(aim, speed) {
      const { x, side } = aim;
      const { height, runUp, overshoot, bend } = RAIN;
      const end = { x: inLair(x - side * overshoot, aim), y: REST };
      const centre = { x: end.x + side * bend, y: height + bend };
      const turn = curl(
        { centre, from: { x: 0, y: -1 }, radii: [bend, bend], turns: 0.25, side: opposite(side) },
        speed,
      );
      const pass = line({ x: x + side * runUp, y: height }, { x: centre.x, y: height }, speed);
      return [...pass, ...turn, ...line(at(turn, -1), end, speed)];
    },
    volley: (aim, path) =>
      RAIN.drops
        .map((drop) => aim.x + aim.side * drop * RAIN.apart)
        .filter((x) => x > 0 && x < aim.lairWidth)
        .map((x) => ({
          step: minBy(path.keys(), (step) => distance(at(path, step), { x, y: RAIN.height })) ?? 1,
          shot: fireball,
          from: { x, y: RAIN.height },
          toward: { x, y: FLOOR },
        })),
  },

  /** It lands and spits at the player, with its mask off: strike the fire, or jump it and close in, but not too far. */
  spit: {
    speed: 4,
    blaze: 0,
    dwell: SPIT.shots * SPIT.apart,
    splash: 0,
    lead: 0,
    perch: ({ x, side }) => ({ x: x + side * (SPIT.range + DIVE.rearing.x), y: REST - SPIT.rearing }),
    path: ({ x, side }, speed) =>
      line(
        { x: x + side * (SPIT.range + SPIT.lunge), y: REST },
        { x: x + side * SPIT.range, y: REST },
        speed,
      ),
    volley: ({ x, y, side }, path) =>
      range(SPIT.shots).map((shot) => ({
        step: path.length + shot * SPIT.apart,
        shot: fireball,
        from: { x: at(path, -1).x - side * SPIT.mouth, y: REST },
        toward: { x, y },
      })),
  },
};

/** A strike lasts until the last of its shots is spent. */
export function strikeTicks(path: readonly Point[], volley: readonly Salvo[]): number {
  return Math.max(path.length, ...volley.map(({ step, shot }) => step + shot.ticks));
}

/** The way down of a head that a rider has struck. */
export function fallFrom(head: Point, facing: Side, lairWidth: number): Point[] {
  const end = { x: inLair(head.x + facing * FALL.drift, { lairWidth }), y: REST };
  return [head, ...line(head, end, FALL.speed)];
}

export function isAblaze({ dwell = 0 }: SerpentMove, path: readonly Point[], step: number): boolean {
  return step < path.length + dwell;
}

/** The point of a strike that hurts a box while the head is at one step of its path, if any does. */
export function burnAt(move: SerpentMove, path: readonly Point[], step: number, box: Box): Point | undefined {
  if (!isAblaze(move, path, step)) return undefined;
  const last = Math.min(step, path.length - 1);
  const head = at(path, last);
  if (step === path.length - 1 && distanceToBox(head, box) < move.splash) return head;
  return path
    .slice(Math.max(0, last - move.blaze), last + 1)
    .find((point) => distanceToBox(point, box) < GIRTH);
}
