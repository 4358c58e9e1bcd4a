import { distance, isSamePlace, type Place } from '../engine/core/geometry';
import { minBy } from '../engine/core/lists';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import { employers, openErrands } from '../engine/simulation/errands';
import { goalAt, goalOn } from '../engine/simulation/goal';
import { isWanted } from '../engine/simulation/pickups';
import { openGoals } from '../engine/simulation/quests';
import { safePlacesBelow } from '../engine/simulation/safeGround';
import { switchToReach } from '../engine/simulation/triggers';
import { campGoal, shoppingList } from './shopping';
import type { Skill } from './skill';

/** Picks the nearest goal and keeps to it, so that goals which move cause no dithering. */
export class GoalPicker {
  private goal: Goal | undefined;
  private deaths = 0;
  private readonly detours: Detours;

  constructor(
    private readonly game: Game,
    private readonly skill: Skill,
  ) {
    this.detours = new Detours(game, skill);
  }

  current(): Goal | undefined {
    if (this.game.world.camp) return campGoal(this.game, this.skill);
    const { deaths } = this.game.state.tally;
    const goals = feasibleGoals(this.game);
    // A death moves the player, and what was nearest may no longer be.
    const chosen = deaths === this.deaths ? this.goal : undefined;
    this.deaths = deaths;
    this.goal = (chosen && goals.find((goal) => isSameGoal(goal, chosen))) ?? nearest(this.game, goals);
    return this.goal && (this.detours.current() ?? this.goal);
  }
}

/** Only one item can be carried, so nothing is fetched during a delivery. */
function feasibleGoals(game: Game): Goal[] {
  const goals = openGoals(game);
  const isDelivering = goals.some(({ action }) => action === 'drop');
  return isDelivering ? goals.filter(({ action }) => action !== 'fetch') : goals;
}

function isSameGoal(a: Goal, b: Goal): boolean {
  return a.action === b.action && (a.name ? a.name === b.name : isSamePlace(a.place, b.place));
}

function nearest({ state, navMap: { routes } }: Game, goals: readonly Goal[]): Goal | undefined {
  const distances = routes.from([state.player.safeGround]);
  return minBy(goals, ({ place }) => routes.ticksAt(place, distances));
}

/** Ticks of travel that loot is worth, and anything else that lies off the way. */
const WORTH = { loot: seconds(0.8), other: seconds(2.5) };

/** Ticks after which a detour is given up for good. */
const DETOUR_PATIENCE = seconds(10);

interface Lure {
  goal: Goal;
  worth: number;
}

/** Steps off the way for loot, a side room or an errand that is near. */
class Detours {
  private under: { goal: Goal; until: number } | undefined;
  private readonly spurned: Goal[] = [];

  constructor(
    private readonly game: Game,
    private readonly skill: Skill,
  ) {}

  current(): Goal | undefined {
    const { tick } = this.game.state;
    const lures = this.lures();
    const { under } = this;
    const same = under && lures.find(({ goal }) => isSameGoal(goal, under.goal));
    if (under && tick > under.until) this.spurned.push(under.goal);
    else if (same) return same.goal;
    const goal = lures.find((lure) => this.isWorthIt(lure))?.goal;
    this.under = goal && { goal, until: tick + DETOUR_PATIENCE };
    return goal;
  }

  private lures(): Lure[] {
    const { game, skill } = this;
    const { state } = game;
    if (state.finale.hasBegun) return this.loot();
    const goals = [
      ...shoppingList(game, skill).map(({ place }) => goalAt('operate', place)),
      ...(skill.lures.includes('rooms') ? this.roomGoals() : []),
      ...(skill.lures.includes('errands') ? this.errandGoals() : []),
    ];
    return [...this.loot(), ...goals.map((goal) => ({ goal, worth: WORTH.other }))];
  }

  private loot(): Lure[] {
    return (this.skill.lures.includes('loot') ? this.game.state.loot : [])
      .filter((it) => isWanted(this.game, it))
      .map(({ place }) => ({ goal: goalAt('reach', place), worth: WORTH.loot }));
  }

  private roomGoals(): Goal[] {
    const { game } = this;
    return game.state.rooms.flatMap((room) => {
      const type = game.content.rooms.get(room.kind);
      const isOpen = room.phase !== 'over' && (this.skill.ridesLines || !type.isAloft);
      return (isOpen ? type.goal(game, room) : null) ?? [];
    });
  }

  private errandGoals(): Goal[] {
    const parts = openErrands(this.game).flatMap((errand) => errand.parts);
    return [
      ...employers(this.game).map((villager) => goalOn('operate', villager)),
      ...parts.flatMap(({ goal }) => (goal && goal.action !== 'light' ? goal : [])),
    ];
  }

  private isWorthIt({ goal, worth }: Lure): boolean {
    const { navMap, state } = this.game;
    const { place } = goal;
    const here = navMap.routes.at(state.player.safeGround);
    return (
      !!here &&
      navMap.isSafe(navMap.routes.at(place)) &&
      navMap.distancesTo([place], worth).has(here) &&
      !this.spurned.some((other) => isSameGoal(other, goal)) &&
      !switchToReach(this.game, place)
    );
  }
}

/** px within which going after an enemy counts as chasing it. */
const CHASE_RANGE = 10 * BLOCK;

/** Ticks of chasing without landing a blow: long enough to tire one that flees twice. */
const CHASE_PATIENCE = seconds(7);

/** Each ambush lasts this much longer than the last, so no rhythm of the enemy's can outlast them all. */
const AMBUSH_TICKS = seconds(1);

/** After so many it makes for the ground under the enemy. One that is stuck on a perch never comes back to its safe ground. */
const AMBUSHES_IN_VAIN = 2;

/** From the enemy, in the search for that ground. */
const COLUMNS_TRIED = [0, 1, -1, 2, -2, 3, -3];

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
    if (quarry.ambushes < AMBUSHES_IN_VAIN) return goal;
    return { ...goal, place: safePlacesBelow(this.game, goal.at, COLUMNS_TRIED)[0] ?? goal.place };
  }
}
