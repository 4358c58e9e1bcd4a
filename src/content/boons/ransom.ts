import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { healthOf } from '../../engine/simulation/stats';
import { playEffect, tryCooldown } from '../powers';

const PRICE = 50;
const COOLDOWN = seconds(60);

export const ransom = defineBoon({
  kind: 'ransom',
  title: 'Ransom',
  text: `A blow that would kill you takes ${PRICE} embers instead, once a minute.`,
  family: 'embers',
  liking: 5,
  absorb(game, damage) {
    const { run, player } = game.state;
    if (damage < healthOf(game) || run.embers < PRICE || !tryCooldown(game, 'ransom', COOLDOWN)) return false;
    run.embers -= PRICE;
    playEffect(game, 'ransom', player.body.center);
    return true;
  },
});
