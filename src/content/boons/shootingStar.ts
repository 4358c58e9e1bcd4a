import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineBoon, defineShot } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { foesNear, playEffect } from '../powers';

const RANGE = 8 * BLOCK;

export const starShot = defineShot({
  kind: 'starShot',
  speed: 16,
  ticks: seconds(0.5),
  size: 20,
  isHostile: false,
});

export const shootingStar = defineBoon({
  kind: 'shootingStar',
  title: 'Shooting star',
  text: 'Every link throws a star at the nearest foe.',
  family: 'chain',
  liking: 6,
  react(game, event, strength) {
    const { center } = game.state.player.body;
    const [foe] = event.kind === 'link' ? foesNear(game, center, RANGE) : [];
    if (!foe) return;
    fire(game, starShot, center, centreOf(foe.body), strength);
    playEffect(game, 'shootingStar', center);
  },
});
