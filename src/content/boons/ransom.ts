import { defineBoon } from '../../engine/definitions';
import { healthOf } from '../../engine/simulation/stats';
import { show } from '../powers';

const PRICE = 50;

export const ransom = defineBoon({
  kind: 'ransom',
  title: 'Ransom',
  text: `A blow that would kill you takes ${PRICE} embers instead.`,
  family: 'embers',
  liking: 5,
  absorb(game, damage) {
    const { run, player } = game.state;
    if (damage < healthOf(game) || run.embers < PRICE) return false;
    run.embers -= PRICE;
    show(game, 'ransom', player.body.center);
    return true;
  },
});
