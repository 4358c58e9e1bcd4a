import type { Action } from '../engine/core/input';
import { stream } from '../engine/core/random';
import type { Game } from '../engine/definitions';
import type { NavMap } from '../engine/navMap';
import type { Boss } from '../engine/state';
import { BossPilot } from './bossPilot';
import { interludeKeys } from './interludeKeys';
import { gearKeys } from './itemHandling';
import type { Plan } from './lookahead';
import { QuestPilot } from './questPilot';
import { InputJitter, type Skill, SKILLS } from './skill';

/** Plays a game under the player's rules: it reads the state and holds keys, nothing more. */
export class Autopilot {
  private readonly jitter: InputJitter;
  private inTheLair: { bossPilot: BossPilot; boss: Boss } | undefined;
  private onTheWay: { questPilot: QuestPilot; navMap: NavMap; gates: string } | undefined;
  private held: ReadonlySet<Action> = new Set();

  constructor(
    private readonly game: Game,
    private readonly skill: Skill = SKILLS.perfect,
  ) {
    this.jitter = new InputJitter(skill.slip, stream(game.world.seed, 'autopilot'));
  }

  /** The actions to hold for the coming tick. To be called once before each. */
  keys(): ReadonlySet<Action> {
    this.held = new Set(this.decide());
    return this.jitter.press(this.held);
  }

  /** The ride along a high line that is under way. */
  get ride(): Plan | undefined {
    return this.onTheWay?.questPilot.navigator.ride;
  }

  private decide(): Iterable<Action> {
    const { game, skill } = this;
    const { outcome, awaitsWorld, interlude, boss } = game.state;
    // On a pad, one button confirms and jumps, so it has to come up between the two.
    if (outcome || awaitsWorld || this.held.has('confirm')) return [];
    if (interlude) return interludeKeys(game, interlude);
    const keys = boss ? this.bossPilot(boss).keys(boss) : this.questPilot().keys(this.held);
    return skill.mashes ? keys : [...keys, ...gearKeys(game)];
  }

  private bossPilot(boss: Boss): BossPilot {
    if (this.inTheLair?.boss !== boss)
      this.inTheLair = { bossPilot: new BossPilot(this.game, this.skill), boss };
    return this.inTheLair.bossPilot;
  }

  /** A new one sets out in each world, and whenever a gate or a secret has opened. */
  private questPilot(): QuestPilot {
    const { navMap, state } = this.game;
    const gates = state.gatesOpen.join();
    if (this.onTheWay?.navMap !== navMap || this.onTheWay.gates !== gates) {
      this.onTheWay = { questPilot: new QuestPilot(this.game, this.skill), navMap, gates };
    }
    return this.onTheWay.questPilot;
  }
}
