import { centreOfCell, placeAt, SIDES } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { defineBoon, defineShot } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { playEffect } from '../powers';

const BONUS = 2;

export const groundWave = defineShot({
  kind: 'wave',
  speed: 9,
  ticks: seconds(0.45),
  size: 34,
  isHostile: false,
});

export const shockwave = defineBoon({
  kind: 'shockwave',
  title: 'Shockwave',
  text: 'A downward strike, {down} + {attack} in the air, sends a wave out each way.',
  family: 'blast',
  liking: 4,
  react(game, event, strength) {
    if (event.kind !== 'swing' || !event.downward) return;
    const floor = centreOfCell(game.blocks.restingPlace(placeAt(game.state.player.body.center)));
    for (const side of SIDES) fire(game, groundWave, floor, side, strength + BONUS);
    playEffect(game, 'shockwave', floor);
  },
});
