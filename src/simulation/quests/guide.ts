import { isSamePlace } from '../../core/geometry';
import { minBy } from '../../core/lists';
import { routeFrom, type Link } from '../../physics/routes/routes';
import type { Game } from '../game';
import type { Goal } from './part';
import { openGoals } from './quests';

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
