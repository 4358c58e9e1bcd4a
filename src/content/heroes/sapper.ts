import { distanceToBox } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { defineHero } from '../../engine/definitions';
import { award } from '../../engine/simulation/pickups';
import { bomb } from '../pickups/bomb';
import { playEffect } from '../powers';
import { hammer } from '../weapons/hammer';

const REFILL_SECONDS = 5;

export const sapper = defineHero({
  kind: 'sapper',
  title: 'Sapper',
  text: `No blast hurts you, and a new bomb comes ${REFILL_SECONDS} seconds after your last.`,
  weapon: { base: hammer.kind, property: null, name: 'Old hammer' },
  deed: {
    text: 'Finish a run, won or lost',
    progress: ({ state }) => Number(state.outcome === 'won' || state.outcome === 'lost'),
  },

  wards: (_, element) => element === 'blast',
  update(game) {
    const { bag, body, boonTimers } = game.state.player;
    if (bag.some(({ kind }) => kind === bomb.kind)) {
      boonTimers.sapper = seconds(REFILL_SECONDS);
    } else if (!boonTimers.sapper) {
      award(game, { kind: bomb.kind, count: 1 });
      playEffect(game, 'freshBomb', body.center);
    }
  },
  react(game, event) {
    const { body } = game.state.player;
    if (event.kind === 'blast' && !event.isSafe && distanceToBox(event.at, body) <= event.radius)
      playEffect(game, 'blastProof', body.center);
  },
});
