import { defineBoon } from '../../engine/definitions';
import { harmlessBlast } from '../../engine/simulation/explosives';

const BONUS = 2;

export const thorns = defineBoon({
  kind: 'thorns',
  title: 'Thorns',
  text: 'Whenever a blow lands on you, a blast hurts all around.',
  liking: 4,
  react(game, event, strength) {
    if ((event.kind === 'hit' && event.who === 'player') || event.kind === 'shielded')
      harmlessBlast(game, event.at, strength + BONUS);
  },
});
