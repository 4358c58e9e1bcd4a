import { type Box, distance, overlaps, type Place } from '../engine/core/geometry';
import { type Action, NO_INPUT, type PlayerControls } from '../engine/core/input';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { strikeLanterns } from '../engine/physics/airStrike';
import { type Blocks, Cell } from '../engine/physics/blocks';
import { copyOfPlayerMover, move, movePlayer, type Mover } from '../engine/physics/movement';
import { isInHazard } from '../engine/physics/underfoot';
import type { Spot } from '../engine/routes/routes';
import { spotUnder } from '../engine/routes/spots';
import { lanternsOf } from '../engine/simulation/lanterns';
import { movesetOf } from '../engine/simulation/stats';
import type { Tactic } from './tactics';
import type { ThreatMap } from './threatMap';
import { asTyped, keysDownIn } from './virtualKeys';

/** One tick of a plan, and where it leaves the player. */
export interface Step extends Box {
  controls: PlayerControls;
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
  /** The names of those that it strikes. */
  lanterns: string[];
  bitten: boolean;
  /** It runs into an enemy, whose shove may spoil it. */
  bumps: boolean;
}

/** Ticks that a plan may go on for without striking a lantern: longer than the longest climb. */
const LONGEST_PLAN = seconds(6);
/** And one that may wait for a machine, and then ride it. */
const LONGEST_CROSSING = seconds(12);

/** Ticks that it takes to jump clear of a lunge. */
export const GETAWAY_TICKS = 8;

/** Long enough for a skid or a hop to end. */
const STOPPING_TICKS = seconds(0.6);

/** px within which enemies are looked out for. */
const CROWD = 10 * BLOCK;

/** Tries tactics out on a double of the player, with the game's own movement. */
export class Lookahead {
  private keysDown = keysDownIn(new Set());
  private crowd: Box[] = [];

  private readonly ground: FutureBlocks;

  constructor(
    private readonly game: Game,
    private readonly threats: ThreatMap,
  ) {
    this.ground = new FutureBlocks(game);
  }

  /** Sets the stage for a tick, given the keys of the last. */
  prepare(held: ReadonlySet<Action>): void {
    const { player, enemies } = this.game.state;
    this.keysDown = keysDownIn(held);
    this.crowd = enemies
      .filter(({ body }) => distance(body, player.body) < CROWD)
      .map(({ body: { x, y, width, height } }) => ({ x, y, width, height }));
  }

  /** The player, one tick on. */
  next(controls: PlayerControls): Mover {
    const mover = copyOfPlayerMover(this.game.state.player);
    this.game.blocks.time = this.game.state.clock + 1;
    movePlayer(mover, controls, this.game.blocks, movesetOf(this.game));
    return mover;
  }

  /** Follows a tactic until it ends, or has taken so many ticks that it is of no use. */
  run(tactic: Tactic, limit = Infinity): Plan {
    const { ground, threats, crowd } = this;
    const mover = copyOfPlayerMover(this.game.state.player);
    const { body } = mover;
    const moves = movesetOf(this.game);
    const plan: Plan = { steps: [], landing: null, lanterns: [], bitten: false, bumps: false };
    let [keysDown, endsAt] = [
      this.keysDown,
      ground.blocks.machines.length > 0 ? LONGEST_CROSSING : LONGEST_PLAN,
    ];
    ground.rewind();

    for (const wish of tactic(mover)) {
      const ahead = plan.steps.length;
      const controls = asTyped(wish, keysDown);
      keysDown = controls;
      ground.advance(ahead);
      movePlayer(mover, controls, ground.blocks, moves);
      const lantern = strikeLanterns(mover, controls, lanternsOf(this.game.world), ground.blocks);
      if (lantern && !plan.lanterns.includes(lantern.name)) {
        plan.lanterns.push(lantern.name);
        endsAt = ahead + LONGEST_PLAN;
      }

      const step = { controls, x: body.x, y: body.y, width: body.width, height: body.height };
      plan.steps.push(step);
      plan.bitten ||= threats.any && threats.bite(step, ahead);
      plan.bumps ||= crowd.some((box) => overlaps(box, step));
      if (ahead > Math.min(limit, endsAt) || isInHazard(body, ground.blocks)) return plan;
    }
    if (mover.grounded) this.land(plan, mover);
    return plan;
  }

  private land(plan: Plan, mover: Mover): void {
    const { blocks } = this.ground;
    const { body } = mover;
    const place = spotUnder(body, blocks);
    const spot = place && this.game.navMap.routes.at(place);
    if (!spot) return;
    const landing = { spot, x: body.center.x, speed: body.velocity.x };
    if (canStop(mover, blocks)) plan.landing = landing;
    // A lunge may still be on its way.
    for (let ahead = plan.steps.length; ahead < plan.steps.length + GETAWAY_TICKS; ahead++)
      plan.bitten ||= this.threats.bite(body, ahead);
  }
}

/** Whether letting go of the keys would leave a mover standing on the floor that it has landed on. */
function canStop(mover: Mover, blocks: Blocks): boolean {
  const { body } = mover;
  const floor = body.bottom;
  // A jump pressed just before the landing still comes, as a hop, so this can take a while.
  for (let tick = 0; tick < STOPPING_TICKS; tick++) {
    blocks.time++;
    move(mover, NO_INPUT, blocks);
    if (body.bottom > floor || isInHazard(body, blocks)) return false;
    if (mover.grounded && body.velocity.x === 0) return true;
  }
  return false;
}

/** A copy of the blocks that can be wound forward, to see ledges fall and come back. */
class FutureBlocks {
  readonly blocks: Blocks;
  private changed: Place[];

  constructor(private readonly game: Game) {
    this.blocks = game.blocks.copy();
    this.changed = [...game.state.crumbles];
  }

  /** Back to the present. */
  rewind(): void {
    const { blocks, state } = this.game;
    for (const { column, row } of [...this.changed, ...state.crumbles])
      this.blocks.set(column, row, blocks.get(column, row));
    this.changed = [...state.crumbles];
  }

  /** Does what is due `ahead` ticks after the coming one. */
  advance(ahead: number): void {
    const { schedule, tick, clock } = this.game.state;
    this.blocks.time = clock + ahead + 1;
    for (const { dueAt, task } of schedule) {
      if (dueAt !== tick + ahead + 1 || (task.kind !== 'crumble' && task.kind !== 'rebuild')) continue;
      const { column, row } = task.place;
      this.blocks.set(
        column,
        row,
        task.kind === 'crumble' ? Cell.Air : this.game.navMap.blocks.get(column, row),
      );
    }
  }
}
