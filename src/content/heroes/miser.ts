import { defineHero } from '../../engine/definitions';
import { playEffect } from '../powers';
import { whip } from '../weapons/whip';

/** The embers that a blow costs: at least, and as a share of all in hand. */
const TOLL = { least: 40, share: 0.25 };

const FINALES = 3;

export const miser = defineHero({
  kind: 'miser',
  title: 'Miser',
  text: `A blow costs a quarter of your embers in place of health, while you have ${TOLL.least}.`,
  weapon: { base: whip.kind, property: null, name: 'Old whip' },
  deed: { text: `Win ${FINALES} finales in one run`, progress: ({ state }) => state.run.finales / FINALES },
  absorb(game) {
    const { run, player } = game.state;
    if (run.embers < TOLL.least) return false;
    run.embers -= Math.max(TOLL.least, Math.ceil(run.embers * TOLL.share));
    playEffect(game, 'toll', player.body.center);
    return true;
  },
});
