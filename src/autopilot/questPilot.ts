import { overlaps } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import { interactionAt } from '../engine/simulation/interactions';
import type { Game } from '../engine/simulation/newGame';
import type { Goal } from '../engine/simulation/goal';
import { Eyes } from './eyes';
import { hasTarget } from './fighting/fists';
import { Lunges } from './threatMap';
import { Errands } from './goals/errands';
import { wantsToUse, withHandsFree } from './itemHandling';
import { Hunt } from './goals/hunt';
import { keysFor } from './virtualKeys';
import type { Skill } from './skill';
import { Legs } from './navigator';
import { Rehearsal } from './lookahead';

/**
 * Does a world's quests: `goals/` picks where to go, `travel/` gets there, and `fighting/` deals with
 * what is in the way. It is good for as long as the world's blocks stay as they are.
 */
export class Wayfarer {
  private readonly eyes: Eyes;
  private readonly errands: Errands;
  private readonly hunt: Hunt;
  private readonly lunges: Lunges;
  private readonly rehearsal: Rehearsal;
  private readonly legs: Legs;

  constructor(
    game: Game,
    private readonly skill: Skill,
  ) {
    this.eyes = new Eyes(game, skill.reaction);
    const { view } = this.eyes;
    this.errands = new Errands(view, skill);
    this.hunt = new Hunt(view);
    this.lunges = new Lunges(view);
    this.rehearsal = new Rehearsal(view, this.lunges);
    this.legs = new Legs(view, this.rehearsal, this.lunges, skill);
  }

  keys(held: ReadonlySet<Action>): Set<Action> {
    const { skill, eyes } = this;
    eyes.look();
    const game = eyes.view;
    const { player } = game.state;
    const goal = player.dead ? undefined : this.errands.current();
    if (!goal) return new Set();

    if (!skill.mashes) this.lunges.watch();
    this.rehearsal.prepare(held);
    const controls = this.legs.controls(withHandsFree(game, this.hunt.approach(goal)));
    const keys = keysFor(controls);
    // The arms act after the legs have moved. A downward strike would bounce the player off the plan.
    const next = this.rehearsal.next(controls);
    const canStrike = player.cooldown <= 1 && next.stun === 0 && (next.grounded || !controls.down);
    if (canStrike && (skill.mashes || hasTarget(game, next))) keys.add('attack');
    if (!held.has('use') && (operates(game, goal) || wantsToUse(game, goal, next))) keys.add('use');
    return keys;
  }
}

function operates(game: Game, { action, at }: Goal): boolean {
  const box = action === 'operate' && interactionAt(game)?.box;
  return !!box && overlaps(box, { ...at, width: 1, height: 1 });
}
