import { centreOf } from '../../core/geometry';
import type { QuestRules } from './part';

/** Any death counts. */
export const defeat: QuestRules<'defeat'> = {
  wording: () => ({ before: 'Defeat ', after: '' }),

  parts: ({ state }, { enemies }) =>
    enemies.map((name) => {
      const enemy = state.enemies.find((it) => it.name === name);
      return {
        label: name,
        goal: enemy ? { action: 'defeat', name, place: enemy.safeGround, at: centreOf(enemy.body) } : null,
      };
    }),
};
