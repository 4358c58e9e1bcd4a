import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { chill } from '../../engine/simulation/elements';
import { foesNear, playEffect, smite } from '../powers';

const RANGE = 6 * BLOCK;
const COOLDOWN_SECONDS = 5;

export const hail = defineBoon({
  kind: 'hail',
  title: 'Hail',
  text: `Every ${COOLDOWN_SECONDS} seconds, a hailstone hurts and freezes the nearest foe.`,
  family: 'frost',
  gives: 'frost',
  liking: 6,
  update(game, strength) {
    const { body, boonTimers, sheltered } = game.state.player;
    const [foe] = boonTimers.hail || sheltered ? [] : foesNear(game, body.center, RANGE);
    if (!foe) return;
    boonTimers.hail = seconds(COOLDOWN_SECONDS);
    playEffect(game, 'hail', centreOf(foe.body));
    if (smite(foe, body.center, strength)) chill(game, foe);
  },
});
