import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { harmlessBlast } from '../../engine/simulation/explosives';

const BONUS = 2;

export const powderKeg = defineBoon({
  kind: 'powderKeg',
  title: 'Powder keg',
  text: 'Enemies that you defeat explode, and hurt only other enemies.',
  liking: 3,
  react(game, event, strength) {
    if (isKill(event)) harmlessBlast(game, event.at, strength + BONUS);
  },
});
