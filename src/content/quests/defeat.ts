import { isSamePlace } from '../../engine/core/geometry';
import type { Game, Goal } from '../../engine/definitions';
import { bossGoal, goalOn } from '../../engine/simulation/goal';
import { named } from '../../engine/simulation/streaming';
import { homesOf } from '../../engine/world';
import { enemiesIn } from '../../generation/world/enemyPlacement';
import { tileOfStop } from '../../generation/world/questPlanning';
import { defineQuest } from '../../generation/world/recipes';

/** Any death counts. */
export const defeat = defineQuest({
  kind: 'defeat',
  subjects: ['enemies'],
  wording: () => ({ before: 'Defeat ', after: '' }),
  parts: (game, { enemies }) => enemies.map((name) => ({ label: name, goal: goalFor(game, name) })),
  stops: (world, { enemies }) => enemies.map((name) => homesOf(world.enemies, name)),

  plan: (draft, stops, handy, random) => ({
    enemies: stops.map((stop) => {
      const locals = enemiesIn(tileOfStop(draft, stop), draft.enemies).filter(
        ({ kind }) => !draft.content.enemies.get(kind).gait.isElusive,
      );
      const near = locals.filter(({ home }) => handy.some((place) => isSamePlace(place, home)));
      return random.weighted(near.length > 0 ? near : locals, ({ elite }) => (elite ? 4 : 1)).name;
    }),
  }),
  sights: (world, { enemies }) =>
    world.enemies
      .filter(({ name }) => enemies.includes(name))
      .map(({ name, home }) => ({ place: home, caption: `Defeat ${name}` })),
});

function goalFor(game: Game, name: string): Goal | null {
  const { boss, enemies } = game.state;
  if (name === boss?.name) return bossGoal(game, boss);
  const enemy = named(enemies, name);
  return enemy ? goalOn('fight', enemy) : null;
}
