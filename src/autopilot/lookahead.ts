import { distance, overlaps, type Box } from '../engine/core/geometry';
import { NO_INPUT, type Action, type Controls } from '../engine/core/input';
import { BLOCK, seconds } from '../engine/core/units';
import type { Blocks } from '../engine/physics/blocks';
import { touchesSpikes } from '../physics/devices';
import { move } from '../engine/physics/movement';
import type { Mover } from '../physics/mover';
import type { Spot } from '../engine/routes/routes';
import { spotUnder } from '../engine/routes/spots';
import { runSpeedOf } from '../engine/simulation/stats';
import type { Game } from '../engine/simulation/newGame';
import { Double } from './scratchMover';
import type { Lunges } from './threatMap';
import { asTyped } from './virtualKeys';
import { Ground } from './travel/ground';
import type { Tactic } from './travel/tactics';

/** One tick of a plan, and where it leaves the player. */
export interface Step extends Box {
  controls: Controls;
}

export interface Landing {
  spot: Spot;
  x: number;
  /** px/s, to the right. */
  speed: number;
}

/** What came of a tactic. */
export interface Plan {
  steps: Step[];
  /** Null unless it ends on a spot, and can stop there. */
  landing: Landing | null;
  bitten: boolean;
  /** It runs into an enemy, whose shove may spoil it. */
  bumps: boolean;
}

/** Longer than the longest climb. */
const LONGEST_PLAN = seconds(6);

/** Ticks that it takes to jump clear of a lunge. */
export const GETAWAY_TICKS = 8;

/** Long enough for a skid or a hop to end. */
const STOPPING_TICKS = seconds(0.6);

/** px within which enemies are looked out for. */
const CROWD = 10 * BLOCK;

/** Tries tactics out on a double of the player, with the game's own movement. */
export class Rehearsal {
  private jumpIsDown = false;
  private crowd: Box[] = [];
  private readonly double = new Double();
  private readonly ground: Ground;

  constructor(
    private readonly game: Game,
    private readonly lunges: Lunges,
  ) {
    this.ground = new Ground(game);
  }

  /** Sets the stage for a tick, given the keys of the last. */
  prepare(held: ReadonlySet<Action>): void {
    const { player, enemies } = this.game.state;
    this.jumpIsDown = held.has('jump');
    this.crowd = enemies
      .filter(({ body }) => distance(body, player.body) < CROWD)
      .map(({ body: { x, y, width, height } }) => ({ x, y, width, height }));
  }

  /** The player, one tick on. */
  next(controls: Controls): Mover {
    const { player } = this.game.state;
    const mover = this.double.of(player);
    move(mover, controls, this.game.blocks, runSpeedOf(player));
    return mover;
  }

  /** Follows a tactic until it ends, or has taken so many ticks that it is of no use. */
  run(tactic: Tactic, limit = Infinity): Plan {
    const { ground, lunges, crowd } = this;
    const { player } = this.game.state;
    const mover = this.double.of(player);
    const { body } = mover;
    const speed = runSpeedOf(player);
    const plan: Plan = { steps: [], landing: null, bitten: false, bumps: false };
    let jumpIsDown = this.jumpIsDown;
    ground.rewind();

    for (const wish of tactic(mover)) {
      const ahead = plan.steps.length;
      const controls = asTyped(wish, jumpIsDown);
      jumpIsDown = controls.jump;
      ground.advance(ahead);
      move(mover, controls, ground.blocks, speed);

      const step = { controls, x: body.x, y: body.y, width: body.width, height: body.height };
      plan.steps.push(step);
      plan.bitten ||= lunges.any && lunges.bite(step, ahead);
      plan.bumps ||= crowd.some((box) => overlaps(box, step));
      if (ahead > Math.min(limit, LONGEST_PLAN) || touchesSpikes(body, ground.blocks)) return plan;
    }
    if (mover.grounded) this.land(plan, mover);
    return plan;
  }

  private land(plan: Plan, mover: Mover): void {
    const { blocks } = this.ground;
    const { body } = mover;
    const place = spotUnder(body, blocks);
    const spot = place && this.game.atlas.routes.at(place);
    if (!spot) return;
    const landing = { spot, x: body.center.x, speed: body.velocity.x };
    if (canStop(mover, blocks)) plan.landing = landing;
    // A lunge may still be on its way.
    for (let ahead = plan.steps.length; ahead < plan.steps.length + GETAWAY_TICKS; ahead++)
      plan.bitten ||= this.lunges.bite(body, ahead);
  }
}

/** Whether letting go of the keys would leave a mover standing on the floor that it has landed on. */
function canStop(mover: Mover, blocks: Blocks): boolean {
  const { body } = mover;
  const floor = body.bottom;
  // A jump pressed just before the landing still comes, as a hop, so this can take a while.
  for (let tick = 0; tick < STOPPING_TICKS; tick++) {
    move(mover, NO_INPUT, blocks);
    if (body.bottom > floor || touchesSpikes(body, blocks)) return false;
    if (mover.grounded && body.velocity.x === 0) return true;
  }
  return false;
}
