import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { heart } from '../pickups/heart';

const ODDS = 0.5;

export const harvest = defineBoon({
  kind: 'harvest',
  title: 'Harvest',
  text: 'Half of the enemies that you defeat leave a heart.',
  liking: 6,
  react({ state }, event) {
    if (isKill(event) && state.random.chance(ODDS))
      state.loot.push({ kind: heart.kind, count: 1, place: event.ground });
  },
});
