import { centreOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { foesNear, playEffect, smite } from '../powers';

const RANGE = 9 * BLOCK;

/** Links that it takes, and the most harm that it does. */
const FEWEST = 3;
const MOST = 8;

export const payday = defineBoon({
  kind: 'payday',
  title: 'Payday',
  text: `When a chain of ${FEWEST} or more runs out, embers rain on every foe in sight: a point for each link, up to ${MOST}.`,
  family: 'embers',
  liking: 4,
  react(game, event) {
    if (event.kind !== 'chainPaid' || event.links < FEWEST) return;
    for (const foe of foesNear(game, event.at, RANGE)) {
      playEffect(game, 'payday', centreOf(foe.body));
      smite(foe, event.at, Math.min(MOST, event.links));
    }
  },
});
