import { at } from '../../engine/core/lists';
import type { Game, Goal } from '../../engine/definitions';
import { bossGoal, goalOn } from '../../engine/simulation/goal';
import { named } from '../../engine/simulation/streaming';
import { homesOf } from '../../engine/world';
import { enemiesIn, planEnemy } from '../../generation/world/enemyPlacement';
import { tileOfStop } from '../../generation/world/questPlanning';
import { defineQuest } from '../../generation/world/recipes';

/** Any death counts. */
export const defeat = defineQuest({
  kind: 'defeat',
  subjects: ['enemies'],
  wording: ({ world }) => ({ before: world.finale ? 'Hunt ' : 'Defeat ', after: '' }),
  parts: (game, { enemies }) => enemies.map((name) => ({ label: name, goal: goalFor(game, name) })),
  stops: (world, { enemies }) => enemies.map((name) => homesOf(world.enemies, name)),

  plan: (draft, stops, random) => ({
    enemies: stops.map((stop) => {
      const locals = enemiesIn(tileOfStop(draft, stop), draft.enemies).filter(
        ({ kind }) => !draft.content.enemies.get(kind).gait.isElusive,
      );
      return random.weighted(locals, ({ elite }) => (elite ? 4 : 1)).name;
    }),
  }),
  // An elite of the first species, on the last battleground.
  planGoal(draft) {
    const { roster, sites, landscape, enemies } = draft;
    const quarry = planEnemy(
      draft,
      at(roster.enemies, 0).type,
      sites.takeNear(at(landscape.battlegrounds, -1)),
      true,
    );
    enemies.push(quarry);
    return { enemies: [quarry.name] };
  },
});

function goalFor(game: Game, name: string): Goal | null {
  const { boss, enemies } = game.state;
  if (name === boss?.name) return bossGoal(game, boss);
  const enemy = named(enemies, name);
  return enemy ? goalOn('fight', enemy) : null;
}
