import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { harmlessBlast } from '../../engine/simulation/explosives';
import { playEffect } from '../powers';

const BONUS = 2;

export const powderKeg = defineBoon({
  kind: 'powderKeg',
  title: 'Powder keg',
  text: 'Enemies that you defeat explode, and hurt only other enemies.',
  family: 'blast',
  gives: 'blast',
  liking: 6,
  react(game, event, strength) {
    if (!isKill(event)) return;
    playEffect(game, 'powderKeg', event.at);
    harmlessBlast(game, event.at, strength + BONUS);
  },
});
