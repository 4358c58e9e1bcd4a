import { SIDES } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineBoon, defineShot } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { playEffect } from '../powers';

const BONUS = 2;

export const splinter = defineShot({
  kind: 'splinter',
  speed: 13,
  ticks: seconds(0.4),
  size: 20,
  isHostile: false,
});

export const splinters = defineBoon({
  kind: 'splinters',
  title: 'Splinters',
  text: 'Whatever freezes throws a splinter of ice to each side.',
  family: 'frost',
  needs: 'frost',
  liking: 5,
  react(game, event, strength) {
    if (event.kind !== 'freeze') return;
    const { x, y } = event.at;
    for (const side of SIDES) fire(game, splinter, { x: x + side * BLOCK * 0.6, y }, side, strength + BONUS);
    playEffect(game, 'splinters', event.at);
  },
});
