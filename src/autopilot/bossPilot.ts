import { overlaps, sideOf, type Box } from '../engine/core/geometry';
import { steering, type Action, type Controls } from '../engine/core/input';
import { stream, type Random } from '../engine/core/random';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/simulation/newGame';
import { reachBeside } from '../engine/simulation/reach';
import { moveOf } from '../content/bosses/serpent/fight';
import { lairWidthOf } from '../content/bosses/serpent/flight';
import { headBox, type Serpent } from '../content/bosses/serpent/serpentState';
import { FLOOR, TELL_TICKS } from '../simulation/serpent/tuning';
import { keysFor } from './virtualKeys';
import { SKILLS, type Skill } from './skill';
import { controlsOf, Dodges, type Dodge, type Threat } from './serpent/dodge';

/** All that the screen shows of what the serpent is up to. */
interface Sighting {
  threat?: Threat;
  /** Its head, while that can be struck. */
  opening?: Box;
}

/** px from the middle of the lair within which it is content to wait. */
const HOME_RANGE = 6 * BLOCK;

/** Fights the serpent: out of each marked path, then at the fallen head. */
export class SerpentDuel {
  private readonly dodges: Dodges;
  private readonly sightings: Sighting[] = [];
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
  keys(serpent: Serpent): Set<Action> {
    const { player, tick } = this.game.state;
    this.sightings.push(sight(serpent, tick));
    const { threat, opening } = (this.sightings.length > this.skill.reaction && this.sightings.shift()) || {};
    if (player.dead) return new Set();
    if (player.sheltered) return new Set(['attack']);
    if (this.skill.mashes) return this.walk(headBox(serpent).x, 0).add('attack');
    if (threat) return keysFor(this.evade(threat));
    return opening ? this.attack(opening) : this.walk(lairWidthOf(this.game) / 2, HOME_RANGE);
  }

  /** It keeps to a dodge until it has had time to see that it will fail. */
  private evade(threat: Threat): Controls {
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

  private attack(head: Box): Set<Action> {
    const { body, facing } = this.game.state.player;
    if (overlaps(reachBeside(body, facing), head)) return new Set(['attack']);
    return this.walk(head.x + head.width / 2, 0);
  }

  /** Down to the floor, and to within some px of an x. */
  private walk(x: number, near: number): Set<Action> {
    const { body, grounded } = this.game.state.player;
    const way = x - body.center.x;
    const down = grounded && body.bottom < FLOOR - 1;
    return keysFor({ ...steering(Math.abs(way) > near ? sideOf(way) : 0), down });
  }
}

function sight(serpent: Serpent, tick: number): Sighting {
  const { act, ticks, path } = serpent;
  if (act === 'open') return { opening: headBox(serpent) };
  if (act !== 'tell' && act !== 'strike') return {};
  return {
    threat: { move: moveOf(serpent), path, startsAt: tick - ticks + (act === 'tell' ? TELL_TICKS : 0) },
  };
}
