import { seconds } from '../../src/engine/core/units';
import { defineBoon } from '../../src/engine/definitions';
import { isKill } from '../../src/engine/events';
import { healPlayer } from '../../src/engine/simulation/damage';

const RECOVERY = seconds(10);

export const secondSkin = defineBoon({
  kind: 'secondSkin',
  title: 'Second skin',
  text: '+1 defence. A kill heals a point, once in 10 seconds.',
  family: 'chain',
  liking: 5,
  stats: { defence: 1 },
  react(game, event) {
    const { boonTimers, wounds } = game.state.player;
    if (!isKill(event) || wounds === 0 || boonTimers.secondSkin) return;
    boonTimers.secondSkin = RECOVERY;
    healPlayer(game, 1);
    game.events.push({ kind: 'effect', effect: 'moult', at: event.at });
  },
});
