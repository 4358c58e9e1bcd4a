import { type Box, centreOf, distanceToBox, footOf, overlaps, sideOf } from '../engine/core/geometry';
import { type Action, type PlayerControls, steering } from '../engine/core/input';
import { at, minBy } from '../engine/core/lists';
import { type Random, stream } from '../engine/core/random';
import { BLOCK } from '../engine/core/units';
import type { BossSighting, BossThreat, Game } from '../engine/definitions';
import { reachBeside } from '../engine/physics/reach';
import { boonsOf, weaponOf, weaponReach } from '../engine/simulation/stats';
import type { Boss } from '../engine/state';
import { controlsOf, type Dodge, Dodges } from './bossDodges';
import type { Skill } from './skill';
import { keysFor } from './virtualKeys';

/** px from the middle of the lair within which it is content to wait. */
const HOME_RANGE = 6 * BLOCK;
/** px above the player, and to either side, within which a jump brings a foothold into reach. */
const BOARDING = { height: 5 * BLOCK, across: 2 * BLOCK };
/** Ticks after which a jump that has not come off is pressed again. */
const JUMP_RETRY = 12;
/** px from a goal within which a rider stops steering. */
const OVERHEAD = BLOCK / 2;

/** Fights a boss: out of the way of each attack, then at the opening, and along its back when that is offered. */
export class BossPilot {
  private readonly dodges: Dodges;
  private readonly sightings: BossSighting[] = [];
  private readonly luck: Random;
  private wasJumping = false;
  /** A threat is known by the tick at which it starts. */
  private plan: { dodge: Dodge; against: number; madeAt: number } | undefined;

  constructor(
    private readonly game: Game,
    private readonly skill: Skill,
  ) {
    this.dodges = new Dodges(game);
    this.luck = stream(game.world.seed, 'duel');
  }

  /** The actions to hold for the coming tick. To be called once before each. */
  keys(boss: Boss): Set<Action> {
    const type = this.game.content.bosses.get(boss.kind);
    const { player, tick } = this.game.state;
    this.sightings.push(type.foresee(boss, tick));
    const { threat, opening, ride } =
      (this.sightings.length > this.skill.reaction && this.sightings.shift()) || {};
    if (player.dead) return new Set();
    if (player.sheltered) return new Set(['attack']);
    if (this.skill.mashes) return this.walk(type.weakPoint(boss).x, 0).add('attack');
    if (threat) return this.parry(threat) ?? keysFor(this.evade(threat));
    if (ride && this.skill.ridesLines) return this.ride(ride);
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

  /** With a boon that rewards it and a weapon that is quick enough, it stands and strikes each shot as it arrives. */
  private parry({ parries, startsAt, endsAt }: BossThreat): Set<Action> | undefined {
    const { game } = this;
    const { body, facing, grounded, cut } = game.state.player;
    if (!parries || !grounded || at(weaponOf(game).cuts, cut).heave) return undefined;
    if (!boonsOf(game).some((boon) => 'onParry' in boon)) return undefined;
    const side = sideOf(endsAt.x - body.center.x);
    if (facing !== side) return keysFor(steering(side));
    const reach = reachBeside(body, side, weaponReach(game));
    const shots = parries(game.state.tick - startsAt);
    return new Set(shots.some((shot) => overlaps(shot, reach)) ? ['attack'] : []);
  }

  /** It jumps at a foothold, and from then on only holds the strike and steers. */
  private ride({ footholds, goals }: NonNullable<BossSighting['ride']>): Set<Action> {
    const { body, grounded, jumping } = this.game.state.player;
    const inReach = footholds.filter(({ y, height }) => body.center.y - y - height < BOARDING.height);
    const next = minBy(grounded ? inReach : goals, (box) => distanceToBox(body.center, box));
    if (!next) return new Set();
    const way = centreOf(next).x - body.center.x;
    if (next.y > body.center.y && this.isOnPlatform()) return this.walk(centreOf(next).x, OVERHEAD);
    // The key has to come up between two jumps.
    const jump = grounded ? Math.abs(way) < BOARDING.across && !this.wasJumping : jumping;
    this.wasJumping = jump && (!grounded || this.game.state.tick % JUMP_RETRY === 0);
    return keysFor({ ...steering(Math.abs(way) > OVERHEAD ? sideOf(way) : 0), jump, attack: !grounded });
  }

  private attack(opening: Box): Set<Action> {
    const { body, facing, grounded } = this.game.state.player;
    // Cuts from the floor come quicker than bounces.
    if (grounded && overlaps(reachBeside(body, facing, weaponReach(this.game)), opening))
      return new Set(['attack']);
    return this.walk(opening.x + opening.width / 2, 0);
  }

  /** Down to the floor, and to within some px of an x. */
  private walk(x: number, near: number): Set<Action> {
    const way = x - this.game.state.player.body.center.x;
    return keysFor({ ...steering(Math.abs(way) > near ? sideOf(way) : 0), down: this.isOnPlatform() });
  }

  private isOnPlatform(): boolean {
    const { body, grounded } = this.game.state.player;
    return grounded && body.bottom < footOf(this.game.navMap.tile(0).start).y - 1;
  }
}
