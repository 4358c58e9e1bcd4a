import { BLOCK, seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { chill } from '../../engine/simulation/elements';
import { foesNear, playEffect, smite, tryCooldown } from '../powers';

const REACH = 2.5 * BLOCK;
const COOLDOWN_SECONDS = 3;

export const snowdrift = defineBoon({
  kind: 'snowdrift',
  title: 'Snowdrift',
  text: `Land beside foes to hurt and freeze them, once in ${COOLDOWN_SECONDS} seconds.`,
  family: 'frost',
  gives: 'frost',
  liking: 6,
  react(game, event, strength) {
    if (event.kind !== 'land' || event.who !== 'player') return;
    const { center } = game.state.player.body;
    const foes = foesNear(game, center, REACH);
    if (foes.length === 0 || !tryCooldown(game, 'snowdrift', seconds(COOLDOWN_SECONDS))) return;
    for (const foe of foes) if (smite(foe, center, strength)) chill(game, foe);
    playEffect(game, 'snowdrift', event.at);
  },
});
