import { BLOCK } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { ignite } from '../../engine/simulation/elements';
import { foesNear, playEffect } from '../powers';

/** px around the player that catch fire as a dash begins. */
export const COMET_REACH = 2.5 * BLOCK;

export const cometTail = defineBoon({
  kind: 'cometTail',
  title: 'Comet tail',
  text: 'A dash with {dash} sets fire to every foe that is near as it begins.',
  family: 'fire',
  gives: 'fire',
  liking: 4,
  react(game, event) {
    if (event.kind !== 'dash') return;
    for (const foe of foesNear(game, event.at, COMET_REACH)) ignite(game, foe);
    playEffect(game, 'cometTail', event.at);
  },
});
