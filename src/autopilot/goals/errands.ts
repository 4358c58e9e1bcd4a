import { isSamePlace } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import type { Game } from '../../engine/simulation/newGame';
import type { Goal } from '../../engine/simulation/goal';
import { openGoals } from '../../engine/simulation/quests';
import type { Skill } from '../skill';
import { Detours } from '.';

/** Picks the nearest goal and keeps to it, so that goals which move cause no dithering. */
export class Errands {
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
  const isDelivering = goals.some(({ action }) => action === 'deliver');
  return isDelivering ? goals.filter(({ action }) => action !== 'fetch') : goals;
}

function isSameErrand(a: Goal, b: Goal): boolean {
  return a.action === b.action && (a.name ? a.name === b.name : isSamePlace(a.place, b.place));
}

function nearest({ state, atlas: { routes } }: Game, goals: readonly Goal[]): Goal | undefined {
  const distances = routes.from([state.player.safeGround]);
  return minBy(goals, ({ place }) => routes.ticksAt(place, distances));
}
