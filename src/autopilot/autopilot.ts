import type { Action } from '../core/input';
import type { Game } from '../simulation/game';
import { Errands } from './errands';
import { enemyInReach } from './fists';
import { wantsToUse, withHandsFree } from './hands';
import { Hunt } from './hunt';
import { keysFor } from './keyboard';
import { Legs } from './legs';
import { Lunges } from './lunges';
import { Rehearsal } from './rehearsal';

/** Plays a game under the player's rules: it reads the state and holds keys, nothing more. */
export class Autopilot {
  private readonly errands: Errands;
  private readonly hunt: Hunt;
  private readonly lunges: Lunges;
  private readonly rehearsal: Rehearsal;
  private readonly legs: Legs;
  private held: ReadonlySet<Action> = new Set();

  constructor(private readonly game: Game) {
    this.errands = new Errands(game);
    this.hunt = new Hunt(game);
    this.lunges = new Lunges(game);
    this.rehearsal = new Rehearsal(game, this.lunges);
    this.legs = new Legs(game, this.rehearsal, this.lunges);
  }

  /** The actions to hold for the coming tick. To be called once before each. */
  keys(): ReadonlySet<Action> {
    this.held = this.decide();
    return this.held;
  }

  private decide(): Set<Action> {
    const { game } = this;
    const { player, outcome } = game.state;
    const goal = player.dead || outcome ? undefined : this.errands.current();
    if (!goal) return new Set();

    this.lunges.watch();
    this.rehearsal.prepare(this.held);
    const controls = this.legs.controls(withHandsFree(game, this.hunt.approach(goal)));
    const keys = keysFor(controls);
    // The arms act after the legs have moved. A downward strike would bounce the player off the plan.
    const next = this.rehearsal.next(controls);
    const canStrike = player.cooldown <= 1 && next.stun === 0 && (next.grounded || !controls.down);
    if (canStrike && enemyInReach(game, next)) keys.add('attack');
    if (!this.held.has('use') && wantsToUse(game, goal, next)) keys.add('use');
    return keys;
  }
}
