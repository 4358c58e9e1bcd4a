import { centreOf, overlaps } from '../../engine/core/geometry';
import { hitPlayer } from '../../engine/simulation/damage';
import { defineQuirk } from './trait';

/** px by which the spikes stand above its body. */
const SPIKES = 10;

/** Wounds whoever comes down on it. A strike from the air will not turn to it from above. */
export const spikedBack = defineQuirk({
  kind: 'spikedBack',
  title: 'Spiked back',
  text: 'Its red spikes wound whoever comes down on them.',
  cost: 2,
  foilsBouncing: true,
  answer: 'Never from above. Strike its side',
  repels: ({ body }, striker) => centreOf(striker).y < body.y,
  update(game, { body, isHidden }) {
    const player = game.state.player.body;
    const spikes = { x: body.x, y: body.y - SPIKES, width: body.width, height: SPIKES };
    if (!isHidden && player.velocity.y > 0 && player.center.y < body.y && overlaps(spikes, player))
      hitPlayer(game, 1, body.center.x, undefined, 'spikedBack');
  },
});
