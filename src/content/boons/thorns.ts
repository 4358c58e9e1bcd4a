import { defineBoon } from '../../engine/definitions';
import { isWound } from '../../engine/events';
import { harmlessBlast } from '../../engine/simulation/explosives';
import { playEffect } from '../powers';

const BONUS = 2;

export const thorns = defineBoon({
  kind: 'thorns',
  title: 'Thorns',
  text: 'Whenever a blow lands on you, a blast hurts all around.',
  family: 'blast',
  gives: 'blast',
  liking: 4,
  react(game, event, strength) {
    if (!isWound(event) && event.kind !== 'shielded') return;
    playEffect(game, 'thorns', event.at);
    harmlessBlast(game, event.at, strength + BONUS);
  },
});
