import { type Box, footOf, overlaps, padded, type Side, sideOf, SIDES } from '../engine/core/geometry';
import { type Action, type PlayerControls, steering } from '../engine/core/input';
import { range } from '../engine/core/lists';
import { type Random, stream } from '../engine/core/random';
import { BLOCK } from '../engine/core/units';
import type { BossSighting, BossThreat, Game } from '../engine/definitions';
import { copyOfMover, move, type Mover } from '../engine/physics/movement';
import { reachBeside } from '../engine/physics/reach';
import { runSpeedOf, weaponReach } from '../engine/simulation/stats';
import type { Boss } from '../engine/state';
import { type Skill, SKILLS } from './skill';
import { keysFor } from './virtualKeys';

/** px from the middle of the lair within which it is content to wait. */
const HOME_RANGE = 6 * BLOCK;

/** Fights a boss: out of the way of each attack, then at the opening. */
export class BossPilot {
  private readonly dodges: Dodges;
  private readonly sightings: BossSighting[] = [];
  private readonly luck: Random;
  /** A threat is known by the tick at which it starts. */
  private plan: { dodge: Dodge; against: number; madeAt: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly skill: Skill = SKILLS.perfect,
  ) {
    this.dodges = new Dodges(game);
    this.luck = stream(game.world.seed, 'duel');
  }

  /** The actions to hold for the coming tick. To be called once before each. */
  keys(boss: Boss): Set<Action> {
    const type = this.game.content.bosses.get(boss.kind);
    const { player, tick } = this.game.state;
    this.sightings.push(type.foresee(boss, tick));
    const { threat, opening } = (this.sightings.length > this.skill.reaction && this.sightings.shift()) || {};
    if (player.dead) return new Set();
    if (player.sheltered) return new Set(['attack']);
    if (this.skill.mashes) return this.walk(type.weakPoint(boss).x, 0).add('attack');
    if (threat) return keysFor(this.evade(threat));
    return opening ? this.attack(opening) : this.walk((this.game.blocks.columns * BLOCK) / 2, HOME_RANGE);
  }

  /** It keeps to a dodge until it has had time to see that it will fail. */
  private evade(threat: BossThreat): PlayerControls {
    const { tick, player } = this.game.state;
    const { plan } = this;
    const isCurrent = plan?.against === threat.startsAt;
    if (
      !isCurrent ||
      (tick >= plan.madeAt + this.skill.reaction && !this.dodges.isSafe(plan.dodge, threat))
    ) {
      const dodge = player.stun > 0 ? undefined : this.dodges.find(threat);
      this.plan = dodge && { dodge: this.fumbled(dodge), against: threat.startsAt, madeAt: tick };
    }
    return this.plan ? controlsOf(this.plan.dodge, tick + 1, player) : steering(0);
  }

  private fumbled({ steer, runsUntil, jumpsAt }: Dodge): Dodge {
    const { slip } = this.skill;
    const slipped = (tick: number): number =>
      Math.max(this.game.state.tick + 1, tick + this.luck.int(-slip, slip));
    return { steer, runsUntil: slipped(runsUntil), jumpsAt: jumpsAt === null ? null : slipped(jumpsAt) };
  }

  private attack(opening: Box): Set<Action> {
    const { body, facing } = this.game.state.player;
    if (overlaps(reachBeside(body, facing, weaponReach(this.game)), opening)) return new Set(['attack']);
    return this.walk(opening.x + opening.width / 2, 0);
  }

  /** Down to the floor, and to within some px of an x. */
  private walk(x: number, near: number): Set<Action> {
    const { body, grounded } = this.game.state.player;
    const way = x - body.center.x;
    const down = grounded && body.bottom < footOf(this.game.navMap.tile(0).start).y - 1;
    return keysFor({ ...steering(Math.abs(way) > near ? sideOf(way) : 0), down });
  }
}

/** A run and perhaps a jump. Times are ticks of the game. */
export interface Dodge {
  steer: Side;
  runsUntil: number;
  jumpsAt: number | null;
}

/** px of room that a dodge leaves, if it can. */
const MARGINS = [22, 8, 0];
/** The runs and the waits before a jump that are tried, in ticks. */
const RUNS = range(14).map((step) => step * 5);
const JUMP_DELAYS = range(14).map((step) => 1 + step * 5);
/** Long enough for a full jump, and too short to open a glide. */
const JUMP_HOLD = 26;

function controlsOf({ steer, runsUntil, jumpsAt }: Dodge, tick: number, mover: Mover): PlayerControls {
  const jumpPressed = tick === jumpsAt && mover.grounded;
  const jump =
    jumpPressed || (jumpsAt !== null && tick > jumpsAt && tick < jumpsAt + JUMP_HOLD && mover.jumping);
  return { ...steering(tick < runsUntil ? steer : 0), jump, jumpPressed };
}

/** Finds ways out of a strike by running and jumping alone, by trying them on a copy of the player. */
class Dodges {
  constructor(private readonly game: Game) {}

  /** The simplest that is safe. Of two alike, it takes the one toward where the attack will end. */
  find(threat: BossThreat): Dodge | undefined {
    const { tick, player } = this.game.state;
    const isEndLeft = threat.endsAt.x < player.body.center.x;
    const sides = isEndLeft ? SIDES : SIDES.toReversed();
    const dodges = (run: number, delay: number | null): Dodge[] =>
      sides.map((steer) => ({
        steer,
        runsUntil: tick + 1 + run,
        jumpsAt: delay === null ? null : tick + delay,
      }));
    const all = [
      ...RUNS.slice(0, RUNS.length / 2).flatMap((run) => dodges(run, null)),
      ...RUNS.flatMap((run) => [null, ...JUMP_DELAYS].flatMap((delay) => dodges(run, delay))),
    ];
    for (const margin of MARGINS) {
      const dodge = all.find((it) => this.isSafe(it, threat, margin));
      if (dodge) return dodge;
    }
    return undefined;
  }

  isSafe(dodge: Dodge, threat: BossThreat, margin = 0): boolean {
    const { state, blocks } = this.game;
    const { ticks, startsAt } = threat;
    const mover = copyOfMover(state.player);
    const speed = runSpeedOf(this.game);
    for (let tick = state.tick + 1; tick < startsAt + ticks; tick++) {
      move(mover, controlsOf(dodge, tick, mover), blocks, speed);
      if (tick > startsAt && threat.hurts(padded(mover.body, margin), tick - startsAt)) return false;
    }
    return true;
  }
}
