import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { healthOf } from '../../engine/simulation/stats';
import { show, spend } from '../powers';

const PRICE = 50;
const REST = seconds(60);

export const ransom = defineBoon({
  kind: 'ransom',
  title: 'Ransom',
  text: `A blow that would kill you takes ${PRICE} embers instead, once a minute.`,
  family: 'embers',
  liking: 5,
  absorb(game, damage) {
    const { run, player } = game.state;
    if (damage < healthOf(game) || run.embers < PRICE || !spend(game, 'ransom', REST)) return false;
    run.embers -= PRICE;
    show(game, 'ransom', player.body.center);
    return true;
  },
});
