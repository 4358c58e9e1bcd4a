import { goalOn, type QuestRules } from '../../engine/simulation/goal';
import { serpentGoal } from '../bosses/serpent/serpentState';

/** Any death counts. */
export const defeat: QuestRules<'defeat'> = {
  wording: () => ({ before: 'Defeat ', after: '' }),

  parts: ({ state }, { enemies }) =>
    enemies.map((name) => {
      if (name === state.serpent?.name)
        return { label: name, goal: serpentGoal(state.serpent, state.player) };
      const enemy = state.enemies.find((it) => it.name === name);
      return { label: name, goal: enemy ? goalOn('defeat', enemy) : null };
    }),
};
