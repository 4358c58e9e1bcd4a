import { defineBoon } from '../../engine/definitions';
import { healPlayer } from '../../engine/simulation/damage';
import { playEffect } from '../powers';

const EMBERS_TO_HEAL = 100;

export const warmPurse = defineBoon({
  kind: 'warmPurse',
  title: 'Warm purse',
  text: `About one ember in ${EMBERS_TO_HEAL} heals a point.`,
  family: 'embers',
  liking: 5,
  react(game, event) {
    const { player, random } = game.state;
    if (event.kind !== 'embers' || player.wounds === 0 || !random.chance(event.count / EMBERS_TO_HEAL))
      return;
    playEffect(game, 'warmPurse', player.body.center);
    healPlayer(game, 1);
  },
});
