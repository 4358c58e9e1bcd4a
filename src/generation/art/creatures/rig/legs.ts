import { approach, lerp, sideOf, SIDES } from '../../../../engine/core/geometry';
import { at } from '../../../../engine/core/lists';
import { TURN } from '../../brush';
import { beyond, toward, type Build, type Joint, type Motion } from './stance';

/** px a tick: below the first a creature stands, and at the second it runs flat out. */
const SPEED = { still: 0.2, run: 6 };
/** Ticks from one footfall to the next of the same foot. A faster runner flies further, and steps no quicker. */
const CYCLE_TICKS = 18;
/** px that a planted foot may be out of place, that one is lifted to move at all, and that it moves in a tick. */
const STEP = { slack: 4, clearance: 2, speed: 3.5 };
/** The share of the way to its place that a foot in the air covers in a tick. */
const DANGLE = 0.4;

/** The rear and the leading foot of one that faces right. Across is in halves of the trunk. */
const OFF_GROUND = {
  rising: [
    { x: -0.65, y: 1, turn: 1 },
    { x: 0.7, y: -5, turn: -0.3 },
  ],
  falling: [
    { x: -0.75, y: -2, turn: 0.45 },
    { x: 0.7, y: 0, turn: -0.35 },
  ],
  trailing: [
    { x: -1.3, y: -8, turn: 1.4 },
    { x: -0.4, y: -3, turn: 1.1 },
  ],
  braced: [
    { x: 1.15, y: 1, turn: -1.3 },
    { x: 1.2, y: -8, turn: -1.5 },
  ],
};

/** Two feet. They know nothing of what the upper body does, and one that is on the floor stays where it was put. */
export class Legs {
  feet: Joint[];
  /** From 0 at rest to 1 at a full run. */
  pace = 0;
  /** Turns of the cycle. At 0 the first foot comes down. */
  phase = 0;
  /** px by which the stride lifts the trunk. */
  bounce = 0;

  constructor(private readonly build: Build) {
    this.feet = SIDES.map((side) => this.standing(side));
  }

  step(motion: Omit<Motion, 'act' | 'acted'>): void {
    const speed = motion.footing === 'ground' ? Math.abs(motion.moved.x) : 0;
    this.pace = lerp(this.pace, Math.min(1, speed / SPEED.run), 0.4);
    this.bounce *= 0.6;
    if (motion.footing === 'ground') this.tread(motion.moved.x);
    else this.dangle(motion);
  }

  private tread(moved: number): void {
    const isStill = Math.abs(moved) < SPEED.still;
    const goals = isStill ? this.places() : this.stride(moved);
    // Coming to rest, one foot waits for the other.
    const waits = isStill && at(this.feet, 0).y < 0;
    this.feet = this.feet.map((foot, index) =>
      follow(foot, at(goals, index), moved, waits && index === 1 ? Infinity : STEP.slack),
    );
  }

  private standing(side: number): Joint {
    return { x: side * this.build.half * 0.52, y: 0, turn: 0 };
  }

  /** Each foot takes the nearer place. */
  private places(): Joint[] {
    const order = sideOf(at(this.feet, 1).x - at(this.feet, 0).x);
    return SIDES.map((side) => this.standing(side * order));
  }

  private stride(moved: number): Joint[] {
    const { build, pace } = this;
    const [way, speed] = [sideOf(moved), Math.abs(moved)];
    const reach = (build.half + build.legs) * lerp(0.32, 0.5, pace);
    const length = Math.max(4 * reach, speed * CYCLE_TICKS);
    const planted = (2 * reach) / length;
    this.phase = (this.phase + speed / length) % 1;
    this.bounce += 0.4 * (1 + 3.5 * pace) * Math.sin((this.phase - planted / 2) * TURN) ** 2;

    return [this.phase, (this.phase + 0.5) % 1].map((phase) => {
      if (phase < planted) return { x: way * reach * (1 - (2 * phase) / planted), y: 0, turn: 0 };
      const swing = (Math.PI * (phase - planted)) / (1 - planted);
      // The heel is kicked up behind, and the toe thrown out ahead.
      const kick = Math.sin(2 * swing) * pace;
      return {
        x: -way * reach * (Math.cos(swing) + 0.6 * kick),
        y: -Math.sqrt(Math.sin(swing)) * (3.5 + 2 * pace + 2 * kick),
        turn: way * beyond(kick, 0.35) * 1.7,
      };
    });
  }

  private dangle({ footing, moved, facing }: Pick<Motion, 'footing' | 'moved' | 'facing'>): void {
    const isHurtling = moved.x * facing > 1.4 * SPEED.run;
    const shape =
      footing === 'wall' ? 'braced' : isHurtling ? 'trailing' : moved.y < 0 ? 'rising' : 'falling';
    this.feet = this.feet.map((foot, index) => {
      const { x, y, turn } = at(OFF_GROUND[shape], index);
      return toward(foot, { x: facing * x * this.build.half, y, turn: facing * turn }, DANGLE);
    });
    // It lands on the leading foot.
    this.phase = 0.5;
  }
}

function follow(foot: Joint, goal: Joint, moved: number, slack: number): Joint {
  const isDown = foot.y === 0;
  if (isDown && goal.y === 0 && Math.abs(foot.x - moved - goal.x) <= slack)
    return { x: foot.x - moved, y: 0, turn: 0 };
  const x = approach(foot.x, goal.x, STEP.speed + Math.abs(moved));
  const y = isDown || x !== goal.x ? Math.min(goal.y, -STEP.clearance) : goal.y;
  return { x, y, turn: y === 0 ? 0 : approach(foot.turn, goal.turn, 0.6) };
}
