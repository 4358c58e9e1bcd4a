import { padded } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { hitOnce } from '../../engine/simulation/targets';

/** px around a dashing player that it cuts. */
const REACH = 6;
const BONUS = 1;

export const cuttingDash = defineBoon({
  kind: 'cuttingDash',
  title: 'Razor dash',
  text: 'Dash with {dash} through enemies to cut them. A kill gives the dash back at once.',
  update(game, strength) {
    const { body, dash, facing } = game.state.player;
    if (dash.ticks > 0)
      hitOnce(game, padded(body, REACH), dash.struck, { strength: strength + BONUS, side: facing });
  },
  react({ state: { player } }, event) {
    if (isKill(event)) Object.assign(player.dash, { ready: true, cooldown: player.dash.ticks });
  },
});
