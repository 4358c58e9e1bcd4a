import type { Action } from '../engine/core/input';
import { stream } from '../engine/core/random';
import type { Atlas } from '../engine/navMap';
import type { Game } from '../engine/simulation/newGame';
import { gearKeys } from './fighting/gear';
import { Fingers } from './fingers';
import { interludeKeys } from './interludeKeys';
import { SerpentDuel } from './bossPilot';
import { SKILLS, type Skill } from './skill';
import { Wayfarer } from './questPilot';

/** Plays a game under the player's rules: it reads the state and holds keys, nothing more. */
export class Autopilot {
  private readonly fingers: Fingers;
  private serpentDuel: SerpentDuel | undefined;
  private onTheWay: { wayfarer: Wayfarer; atlas: Atlas; gates: string } | undefined;
  private held: ReadonlySet<Action> = new Set();

  constructor(
    private readonly game: Game,
    private readonly skill: Skill = SKILLS.perfect,
  ) {
    this.fingers = new Fingers(skill.slip, stream(game.world.seed, 'autopilot'));
  }

  /** The actions to hold for the coming tick. To be called once before each. */
  keys(): ReadonlySet<Action> {
    this.held = new Set(this.decide());
    return this.fingers.press(this.held);
  }

  private decide(): Iterable<Action> {
    const { game, skill } = this;
    const { outcome, awaitsWorld, interlude, serpent } = game.state;
    if (outcome || awaitsWorld) return [];
    if (interlude) return interludeKeys(game, interlude);
    const keys = serpent
      ? (this.serpentDuel ??= new SerpentDuel(game, skill)).keys(serpent)
      : this.wayfarer().keys(this.held);
    return skill.mashes ? keys : [...keys, ...gearKeys(game)];
  }

  /** A new one sets out in each world, and whenever a gate or a secret has opened. */
  private wayfarer(): Wayfarer {
    const { atlas, state } = this.game;
    const gates = state.gatesOpen.join();
    if (this.onTheWay?.atlas !== atlas || this.onTheWay.gates !== gates) {
      this.onTheWay = { wayfarer: new Wayfarer(this.game, this.skill), atlas, gates };
    }
    return this.onTheWay.wayfarer;
  }
}
