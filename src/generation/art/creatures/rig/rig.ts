import { approach, clamp, lerp, type Point, SIDES } from '../../../../engine/core/geometry';
import { TURN } from '../../brush';
import type { Mien } from '../face';
import { ACTS } from './acts';
import { Legs } from './legs';
import { Scarf } from './scarf';
import {
  beyond,
  blend,
  type Build,
  type Joint,
  type Motion,
  pointFrom,
  type RigInput,
  Spring,
  type Stance,
  toward,
} from './stance';

/** px in one tick. Whoever moves further was put there. */
const LEAP = 40;
const MOST_STRETCH = 0.3;
/** So little of each is not shown, which leaves a strolling creature upright. */
const SLACK = { stretch: 0.05, lean: 0.075 };
/** Radians a tick. */
const BREATH = 0.07;
const WINGBEAT = 0.36;
const FASTEST_TURN = 0.35;

/** Moves any creature, a tick at a time. Its stance follows from its build and the inputs so far, and from nothing else. */
export class Rig {
  private before: Stance;
  private now: Stance;
  private motion: Motion;
  private readonly legs: Legs;
  private readonly scarf: Scarf | undefined;
  private readonly stretch = new Spring(0.3, 0.66);
  private readonly lean = new Spring(0.45, 0.55);
  private readonly sway = new Spring(0.14, 0.8);
  private readonly flap = new Spring(0.2, 0.74);

  /** Creatures whose clocks start apart do not breathe or blink together. */
  constructor(
    private readonly build: Build,
    input: RigInput,
    time = 0,
  ) {
    this.legs = new Legs(build);
    this.scarf = build.neck === undefined ? undefined : new Scarf(input.facing);
    this.motion = { ...input, moved: { x: 0, y: 0 }, time, acted: 0 };
    this.before = this.now = this.pose({
      trunk: { x: 0, y: 0, turn: 0 },
      hands: SIDES.map((side) => ({ x: side * build.half * 1.15, y: build.tall * 0.7, turn: SHEATHED })),
      gaze: { x: input.facing * 0.6, y: 0 },
      blade: 0,
      alarm: 0,
      heat: 0,
    });
  }

  /** Whether a death has run its course. */
  get isGone(): boolean {
    return this.motion.act === 'dead' && this.motion.acted >= DEATH.ticks;
  }

  /** Some way from the last tick but one to the last. */
  stance(between = 1): Stance {
    return between === 1 ? this.now : blend(this.before, this.now, between);
  }

  tick(input: RigInput): void {
    const last = this.motion;
    const step = { x: input.x - last.x, y: input.y - last.y };
    const wasPut = Math.hypot(step.x, step.y) > LEAP;
    const moved = wasPut ? { x: 0, y: 0 } : step;
    this.motion = {
      ...input,
      moved,
      time: last.time + 1,
      acted: input.act === last.act ? last.acted + 1 : 0,
    };

    if (input.footing === 'ground' && last.footing !== 'ground')
      this.stretch.speed -= clamp(last.moved.y / 32, 0, 0.4);
    else if (moved.y < 0) this.stretch.speed += clamp((Math.min(0, last.moved.y) - moved.y) / 45, 0, 0.35);
    this.legs.step(this.motion);
    this.before = this.now;
    this.now = this.pose(this.before);
    if (wasPut) this.before = this.now;
  }

  private pose(last: Pick<Stance, 'trunk' | 'hands' | 'gaze' | 'blade' | 'alarm' | 'heat'>): Stance {
    const { motion, build, legs } = this;
    const { x, y, facing, act, acted, moved, time } = motion;
    const gesture = ACTS[act];
    const breath = Math.sin(time * BREATH) * 0.04 + Math.sin(acted * (gesture.beat ?? 0)) * 0.06;
    const rush = motion.footing === 'air' ? Math.abs(moved.y) / 100 : 0;
    const stretch = clamp(
      this.stretch.chase((gesture.stretch ?? rush) + breath),
      -MOST_STRETCH,
      MOST_STRETCH,
    );
    const { trunk, feet } =
      act === 'dead'
        ? tumble(motion, build, this.lean.value)
        : { trunk: this.carry(last.trunk, stretch), feet: legs.feet };
    const heat = approach(last.heat, motion.heat ?? 0, 0.04);
    const wingbeat = build.flies && !gesture.mien ? Math.sin(time * WINGBEAT) * 0.6 : 0;
    return {
      x,
      y,
      facing,
      mien: mienOf(motion),
      trunk,
      stretch: beyond(stretch, SLACK.stretch),
      feet,
      hands: moveHands(last.hands, motion, legs, build),
      scarf: this.scarf?.trail(this.knot(trunk), motion, heat) ?? [],
      heat,
      gaze: turnEyes(last.gaze, motion),
      sway: this.sway.chase(clamp(-moved.x * 0.09, -0.7, 0.7) + Math.sin(time * 0.05) * 0.07),
      flap: this.flap.chase(
        (gesture.droop ?? clamp(-moved.y / 22, -0.3, 0.5)) + wingbeat + legs.bounce * 0.06,
      ),
      blade: gesture.blade === undefined ? Math.max(0, last.blade - 0.3) : 1,
      alarm: lerp(last.alarm, Number(act === 'windUp'), 0.4),
    };
  }

  /** The trunk rides on the legs and leans into the run. What it does itself is added to that. */
  private carry(last: Joint, stretch: number): Joint {
    const { build, legs } = this;
    const { facing, footing, act, moved, time } = this.motion;
    const { lean = 0, shift = 0 } = ACTS[act];
    const dive = build.flies && act === 'lunge' ? moved.y / 14 : 0;
    const posture = footing === 'wall' ? -0.24 : lean + dive;
    const turn = this.lean.chase(facing * posture + clamp(moved.x * 0.036, -0.22, 0.22));
    const hover = build.flies ? Math.cos(time * WINGBEAT) * 1.5 : 0;
    return {
      x: lerp(last.x, facing * (footing === 'wall' ? -2 : shift), 0.5),
      // A squash bends the knees too.
      y: -(build.legs + build.tall) * (1 + stretch * 0.85) - legs.bounce - hover,
      turn: approach(last.turn, beyond(turn, SLACK.lean), FASTEST_TURN),
    };
  }

  private knot(trunk: Joint): Point {
    return pointFrom(trunk, -this.motion.facing * (this.build.half - 1), this.build.neck ?? 0);
  }
}

/** Radians. A blade is drawn from over the shoulder. */
const SHEATHED = -1.9;
/** The share of the way to its place that a hand covers in a tick. */
const HAND_QUICKNESS = { free: 0.35, acting: 0.55 };

/** Hands that the act leaves free swing against the feet, fly up in a fall, and hold on to a wall. */
function moveHands(hands: readonly Joint[], motion: Motion, legs: Legs, { half, tall }: Build): Joint[] {
  const { rear, lead, blade = SHEATHED, beat = 0 } = ACTS[motion.act];
  const fall = motion.footing === 'air' ? clamp(motion.moved.y / 9, -0.3, 1) : 0;
  return hands.map((hand, index) => {
    const side = index * 2 - 1;
    const swing = Math.cos(legs.phase * TURN) * legs.pace * side;
    const free =
      motion.footing === 'wall' && index === 1
        ? [17 / half, -0.95]
        : [side * 1.15 + swing * 0.45, 0.7 - fall * 1.3 - Math.max(0, swing * side) * 0.5];
    const held = index === 0 ? rear : lead;
    const [across = 0, down = 0] = held ?? free;
    const wave = Math.sin(motion.acted * beat) * 2.5;
    const goal = { x: across * half + wave * side, y: down * tall - wave, turn: blade };
    return toward(hand, goal, held ? HAND_QUICKNESS.acting : HAND_QUICKNESS.free);
  });
}

/** In ticks. */
const BLINK = { every: 200, lasts: 7 };
const GLANCE = { every: 430, lasts: 60 };
const SYLLABLE = 7;
/** px above the floor that the eyes are. */
const EYE_LEVEL = 24;
const EYE_QUICKNESS = 0.3;

/** Eyes turn to what is watched, or else to where the creature is going. An idle one glances behind it. */
function turnEyes(gaze: Point, { x, y, sight, moved, facing, footing, time }: Motion): Point {
  const isGlancing = moved.x === 0 && time % GLANCE.every > GLANCE.every - GLANCE.lasts;
  const ahead = footing === 'wall' || isGlancing ? -facing : facing;
  const way = sight
    ? { x: (sight.x - x) / 20, y: (sight.y - y + EYE_LEVEL) / 20 }
    : { x: ahead * (0.6 + Math.abs(moved.x) / 10), y: clamp(moved.y / 6, -1.5, 1.5) };
  const far = Math.max(1, Math.hypot(way.x, way.y));
  return { x: lerp(gaze.x, way.x / far, EYE_QUICKNESS), y: lerp(gaze.y, way.y / far, EYE_QUICKNESS) };
}

function mienOf({ act, acted, footing, moved, time }: Motion): Mien {
  if (act === 'talk' && Math.floor(acted / SYLLABLE) % 2 === 0) return 'eager';
  const isBlinking = time % BLINK.every >= BLINK.every - BLINK.lasts;
  return (
    ACTS[act].mien ?? (footing === 'air' && Math.abs(moved.y) > 4 ? 'eager' : isBlinking ? 'blink' : 'calm')
  );
}

/** A death throws the trunk back and up by so many px, and turns it by so many radians, in so many ticks. */
export const DEATH = { back: 34, up: 46, turn: 5, ticks: 26 };

/** The trunk is thrown from where it leant, quickly at first, and knocked out of its shoes. */
function tumble({ acted, facing }: Motion, build: Build, lean: number): Pick<Stance, 'trunk' | 'feet'> {
  const thrown = 1 - (1 - Math.min(1, acted / DEATH.ticks)) ** 2;
  const back = -facing * thrown;
  const trunk = {
    x: back * DEATH.back,
    y: -build.legs - build.tall - thrown * DEATH.up,
    turn: lean + back * DEATH.turn,
  };
  const feet = SIDES.map((side) => {
    const flung = { x: trunk.x / 2 + side * DEATH.back, y: trunk.y / 3, turn: side * DEATH.turn };
    return toward({ x: (side * build.half) / 2, y: 0, turn: 0 }, flung, thrown);
  });
  return { trunk, feet };
}
