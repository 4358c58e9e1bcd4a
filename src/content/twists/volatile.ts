import { BLOCK, seconds } from '../../engine/core/units';
import { defineExplosive } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { lob } from '../../engine/simulation/explosives';
import { defineTwist } from '../../generation/world/recipes';

/** What is left where something broke. The player set it off, so what it kills is a link. */
export const cinder = defineExplosive({
  kind: 'cinder',
  size: 18,
  fuse: seconds(0.9),
  radius: 2.2 * BLOCK,
  strength: 4,
  harm: 2,
});

export const volatile = defineTwist({
  kind: 'volatile',
  title: 'Powder air',
  text: 'Whatever dies or breaks blows up a moment later.',
  liking: 5,
  react(game, event) {
    if (isKill(event) || event.kind === 'smash') lob(game, cinder, event.at, { x: 0, y: 0 }, false);
  },
});
