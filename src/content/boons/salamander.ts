import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { healPlayer } from '../../engine/simulation/damage';
import { playEffect } from '../powers';

const ODDS = 1 / 4;

export const salamander = defineBoon({
  kind: 'salamander',
  title: 'Salamander',
  text: 'Flames never hurt you, and one fire in four that you start heals a point.',
  family: 'fire',
  needs: 'fire',
  liking: 6,
  wards: (_, element) => element === 'fire',
  react(game, event) {
    const { player, random } = game.state;
    if (event.kind !== 'ignite' || player.wounds === 0 || !random.chance(ODDS)) return;
    playEffect(game, 'salamander', event.at, centreOf(player.body));
    healPlayer(game, 1);
  },
});
