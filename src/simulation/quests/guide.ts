import { isSamePlace } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { routeFrom, type Link } from '../../engine/routes/routes';
import type { Game } from '../../engine/simulation/newGame';
import type { Goal } from '../../engine/simulation/goal';
import { openGoals } from '../../engine/simulation/quests';

export interface Guidance {
  goal: Goal;
  route: Link[];
}

/** The open goal that is nearest by the routes, and the way there from the player's last safe ground. */
export function guide(game: Game): Guidance | null {
  const goals = openGoals(game);
  const from = game.atlas.routes.at(game.state.player.safeGround);
  if (!from) return null;
  const route = routeFrom(from, game.atlas.distancesTo(goals.map(({ place }) => place)));
  const end = route.at(-1)?.to ?? from;
  const goal = minBy(goals, ({ place }) => (isSamePlace(place, end) ? 0 : 1));
  return goal ? { goal, route } : null;
}
