import { defineBoon } from '../../engine/definitions';
import { harmlessBlast } from '../../engine/simulation/explosives';
import { playEffect } from '../powers';

const EVERY = 3;
const BONUS = 2;

export const fireworks = defineBoon({
  kind: 'fireworks',
  title: 'Fireworks',
  text: 'Every third link goes off in a blast that cannot hurt you.',
  family: 'blast',
  gives: 'blast',
  liking: 6,
  react(game, event, strength) {
    if (event.kind !== 'link' || event.links % EVERY !== 0) return;
    playEffect(game, 'fireworks', event.at);
    harmlessBlast(game, event.at, strength + BONUS);
  },
});
