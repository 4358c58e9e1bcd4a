import { distance, isSamePlace, type Place } from '../engine/core/geometry';
import { minBy } from '../engine/core/lists';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import { goalAt } from '../engine/simulation/goal';
import { isWanted } from '../engine/simulation/pickups';
import { openGoals } from '../engine/simulation/quests';
import { switchToReach } from '../engine/simulation/triggers';
import type { Skill } from './skill';

/** Picks the nearest goal and keeps to it, so that goals which move cause no dithering. */
export class GoalPicker {
  private goal: Goal | undefined;
  private deaths = 0;
  private readonly detours: Detours;

  constructor(
    private readonly game: Game,
    skill: Skill,
  ) {
    this.detours = new Detours(game, skill);
  }

  current(): Goal | undefined {
    const { deaths } = this.game.state.tally;
    const goals = feasibleGoals(this.game);
    // A death moves the player, and what was nearest may no longer be.
    const chosen = deaths === this.deaths ? this.goal : undefined;
    this.deaths = deaths;
    this.goal = (chosen && goals.find((goal) => isSameErrand(goal, chosen))) ?? nearest(this.game, goals);
    return this.goal && (this.detours.current() ?? this.goal);
  }
}

/** Only one item can be carried, so nothing is fetched during a delivery. */
function feasibleGoals(game: Game): Goal[] {
  const goals = openGoals(game);
  const isDelivering = goals.some(({ action }) => action === 'drop');
  return isDelivering ? goals.filter(({ action }) => action !== 'fetch') : goals;
}

function isSameErrand(a: Goal, b: Goal): boolean {
  return a.action === b.action && (a.name ? a.name === b.name : isSamePlace(a.place, b.place));
}

function nearest({ state, navMap: { routes } }: Game, goals: readonly Goal[]): Goal | undefined {
  const distances = routes.from([state.player.safeGround]);
  return minBy(goals, ({ place }) => routes.ticksAt(place, distances));
}

/** Ticks of travel that loot and a vault are worth. */
const WORTH = { loot: seconds(0.8), vault: seconds(2.5) };

/** Ticks after which a detour is given up for good. */
const DETOUR_PATIENCE = seconds(8);

/** Steps off the way for a first weapon, for loot or for a vault that is near. */
class Detours {
  private under: { goal: Goal; until: number } | undefined;
  private readonly spurned: Place[] = [];

  constructor(
    private readonly game: Game,
    private readonly skill: Skill,
  ) {}

  current(): Goal | undefined {
    const { tick } = this.game.state;
    const lures = this.lures();
    const { under } = this;
    if (under && tick > under.until) this.spurned.push(under.goal.place);
    else if (under && lures.some(({ place }) => isSamePlace(place, under.goal.place))) return under.goal;

    const goal = lures.find((lure) => this.isWorthIt(lure));
    this.under = goal && { goal, until: tick + DETOUR_PATIENCE };
    return goal;
  }

  private lures(): Goal[] {
    const { content, state, world } = this.game;
    const { lures } = this.skill;
    const loot = (lures.includes('loot') ? state.loot : []).filter((it) => isWanted(this.game, it));
    const vaults =
      world.vault && !state.vaultOpen && lures.includes('vault')
        ? [goalAt('operate', world.vault.place)]
        : [];
    const isUnarmed =
      lures.includes('weapon') && state.player.weapon.name === content.firstWeapons.adventure.name;
    const racks = world.racks.slice(0, isUnarmed ? 1 : 0).map(({ place }) => goalAt('operate', place));
    return [...racks, ...loot.map(({ place }) => goalAt('reach', place)), ...vaults];
  }

  private isWorthIt({ action, place }: Goal): boolean {
    const { navMap, state } = this.game;
    if (this.spurned.some((other) => isSamePlace(other, place)) || switchToReach(this.game, place))
      return false;
    const here = navMap.routes.at(state.player.safeGround);
    return (
      !!here &&
      navMap.isSafe(navMap.routes.at(place)) &&
      navMap.distancesTo([place], action === 'operate' ? WORTH.vault : WORTH.loot).has(here)
    );
  }
}

/** px within which going after an enemy counts as chasing it. */
const CHASE_RANGE = 10 * BLOCK;

/** Ticks of chasing without landing a blow: long enough to tire one that flees twice. */
const CHASE_PATIENCE = seconds(7);

/** Each ambush lasts this much longer than the last, so no rhythm of the enemy's can outlast them all. */
const AMBUSH_TICKS = seconds(1);

/** Lies in wait when a chase gets nowhere: two that chase each other round a loop would never meet. */
export class Hunt {
  private quarry: { name: string; hp: number; chasedTicks: number; ambushes: number } | null = null;
  private ambush: { place: Place; until: number } | null = null;

  constructor(private readonly game: Game) {}

  /** A goal as it is, or the place to wait for it. To be called once a tick. */
  approach(goal: Goal): Goal {
    const { player, enemies, tick } = this.game.state;
    const enemy = goal.action === 'fight' ? enemies.find(({ name }) => name === goal.name) : undefined;
    if (!enemy) return goal;

    const { name, hp } = enemy;
    if (this.quarry?.name !== name || this.quarry.hp !== hp) {
      this.quarry = { name, hp, chasedTicks: 0, ambushes: 0 };
      this.ambush = null;
    }
    const { quarry, ambush } = this;
    if (ambush && tick < ambush.until) return { ...goal, place: ambush.place };

    if (distance(enemy.body, player.body) < CHASE_RANGE && ++quarry.chasedTicks > CHASE_PATIENCE) {
      quarry.chasedTicks = 0;
      quarry.ambushes++;
      this.ambush = { place: player.safeGround, until: tick + quarry.ambushes * AMBUSH_TICKS };
    }
    return goal;
  }
}
