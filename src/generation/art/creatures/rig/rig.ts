import { approach, clamp, lerp, SIDES, type Point } from '../../../../engine/core/geometry';
import { ACTS } from './acts';
import { moveHands, SHEATHED } from './arms';
import { DEATH, tumble } from './death';
import { mienOf, turnEyes } from './eyes';
import { Legs } from './legs';
import { Scarf } from './scarf';
import { beyond, blend, Spring, type Build, type Cue, type Joint, type Motion, type Stance } from './stance';

/** px in one tick. Whoever moves further was put there. */
const LEAP = 40;
const MOST_STRETCH = 0.3;
/** So little of each is not shown, which leaves a strolling creature upright. */
const SLACK = { stretch: 0.05, lean: 0.075 };
/** Radians a tick. */
const BREATH = 0.07;
const WINGBEAT = 0.36;
const FASTEST_TURN = 0.35;

/** Moves any creature, a tick at a time. Its stance follows from its build and the cues so far, and from nothing else. */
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
    cue: Cue,
    time = 0,
  ) {
    this.legs = new Legs(build);
    this.scarf = build.neck === undefined ? undefined : new Scarf(cue.facing);
    this.motion = { ...cue, moved: { x: 0, y: 0 }, time, acted: 0 };
    this.before = this.now = this.pose({
      trunk: { x: 0, y: 0, turn: 0 },
      hands: SIDES.map((side) => ({ x: side * build.half * 1.15, y: build.tall * 0.7, turn: SHEATHED })),
      gaze: { x: cue.facing * 0.6, y: 0 },
      blade: 0,
      alarm: 0,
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

  tick(cue: Cue): void {
    const last = this.motion;
    const step = { x: cue.x - last.x, y: cue.y - last.y };
    const wasPut = Math.hypot(step.x, step.y) > LEAP;
    const moved = wasPut ? { x: 0, y: 0 } : step;
    this.motion = { ...cue, moved, time: last.time + 1, acted: cue.act === last.act ? last.acted + 1 : 0 };

    if (cue.footing === 'ground' && last.footing !== 'ground')
      this.stretch.speed -= clamp(last.moved.y / 32, 0, 0.4);
    else if (moved.y < 0) this.stretch.speed += clamp((Math.min(0, last.moved.y) - moved.y) / 45, 0, 0.35);
    this.legs.step(this.motion);
    this.before = this.now;
    this.now = this.pose(this.before);
    if (wasPut) this.before = this.now;
  }

  private pose(last: Pick<Stance, 'trunk' | 'hands' | 'gaze' | 'blade' | 'alarm'>): Stance {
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
      scarf: this.scarf?.trail(this.knot(trunk), motion) ?? [],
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

  private knot({ x, y, turn }: Joint): Point {
    const [across, down] = [-this.motion.facing * (this.build.half - 1), this.build.neck ?? 0];
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    return { x: x + across * cos - down * sin, y: y + across * sin + down * cos };
  }
}
