import { distanceToBox, overlaps } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import { AIR_REACH } from '../engine/physics/airStrike';
import type { Mover } from '../engine/physics/movement';
import { interactionAt } from '../engine/simulation/interactions';
import { lanternsOf } from '../engine/simulation/lanterns';
import { CombatPilot } from './combatPilot';
import { GoalPicker, Hunt } from './goals';
import { wantsToUse, withHandsFree } from './itemHandling';
import { Lookahead } from './lookahead';
import { hasTarget } from './melee';
import { RouteNavigator } from './navigator';
import { ReactionLag, type Skill } from './skill';
import { ThreatMap } from './threatMap';
import { keysFor } from './virtualKeys';

const PRESS_PACE = seconds(0.15);

/** Does a world's quests: picks where to go, gets there, and fights on the way. It is good for as long as the world's blocks stay as they are. */
export class QuestPilot {
  private readonly lag: ReactionLag;
  private readonly goals: GoalPicker;
  private readonly hunt: Hunt;
  private readonly threats: ThreatMap;
  private readonly lookahead: Lookahead;
  readonly navigator: RouteNavigator;
  private readonly combat: CombatPilot | undefined;
  private operatedAt = -Infinity;

  constructor(
    game: Game,
    private readonly skill: Skill,
  ) {
    this.lag = new ReactionLag(game, skill.reaction);
    const { view } = this.lag;
    this.goals = new GoalPicker(view, skill);
    this.hunt = new Hunt(view);
    this.threats = new ThreatMap(view);
    this.lookahead = new Lookahead(view, this.threats);
    this.navigator = new RouteNavigator(view, this.lookahead, this.threats, skill);
    if (game.rules.isAdventure && !skill.mashes)
      this.combat = new CombatPilot(view, this.navigator, skill.reaction);
  }

  keys(held: ReadonlySet<Action>): Set<Action> {
    const { skill, lag, combat } = this;
    lag.look();
    const game = lag.view;
    const { player } = game.state;
    const goal = player.dead ? undefined : this.goals.current();
    if (!goal) return new Set();

    if (!skill.mashes && !combat) this.threats.watch();
    this.lookahead.prepare(held);
    const next = withHandsFree(game, this.hunt.approach(goal));
    const controls = combat?.controls(next, held) ?? this.navigator.controls(next);
    const keys = keysFor(controls);
    if (combat?.isFighting || this.navigator.ride) return keys;
    // The arms act after the legs have moved. A strike that lifts the player would take them off the plan.
    const moved = this.lookahead.next(controls);
    const canStrike =
      player.cooldown <= 1 && moved.stun === 0 && (moved.grounded || !(controls.down || combat));
    if (canStrike && (skill.mashes ? !isAtLantern(game, moved) : hasTarget(game, moved))) keys.add('attack');
    if (!held.has('use') && (this.operates(goal) || wantsToUse(game, goal, moved))) keys.add('use');
    return keys;
  }

  /** It waits to see what a press has done, as a second might buy something else. */
  private operates({ action, at }: Goal): boolean {
    const game = this.lag.view;
    const box =
      action === 'operate' && game.state.tick > this.operatedAt + PRESS_PACE && interactionAt(game)?.box;
    if (!box || !overlaps(box, { x: at.x, y: at.y, width: 1, height: 1 })) return false;
    this.operatedAt = game.state.tick;
    return true;
  }
}

/** px from a lantern within which a press might still be waiting as it comes into reach. */
const LANTERN_BERTH = AIR_REACH + 2.5 * BLOCK;

/** There even a masher lets go, or it would be lifted off its route for ever. */
function isAtLantern({ world }: Game, { body, grounded }: Mover): boolean {
  return (
    !grounded && lanternsOf(world).some((lantern) => distanceToBox(body.center, lantern.body) < LANTERN_BERTH)
  );
}
