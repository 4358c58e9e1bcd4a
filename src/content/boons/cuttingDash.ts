import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { foesDashedThrough, playEffect } from '../powers';

const BONUS = 1;

export const cuttingDash = defineBoon({
  kind: 'cuttingDash',
  title: 'Razor dash',
  text: 'Dash with {dash} through enemies to cut them. A kill gives the dash back at once.',
  family: 'chain',
  liking: 4,
  update(game, strength) {
    for (const foe of foesDashedThrough(game, 'cuttingDash')) {
      foe.hit({ strength: strength + BONUS, side: game.state.player.facing });
      playEffect(game, 'cuttingDash', centreOf(foe.body));
    }
  },
  react({ state: { player } }, event) {
    if (isKill(event)) Object.assign(player.dash, { ready: true, cooldown: player.dash.ticks });
  },
});
