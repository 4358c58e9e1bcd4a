import { BLOCK } from '../../engine/core/units';
import { defineEnemy } from '../../engine/definitions';
import { hasClearRun, windUp } from '../../engine/simulation/attacks';
import { lunge } from '../traits/lunges';
import { hunt, walk } from '../traits/walks';

const HUNT_SPEED = 6 * BLOCK;

const LUNGE_RANGE = 3.2 * BLOCK;

/** Hunts the player, across platforms too, and lunges. */
export const purple = defineEnemy({
  kind: 'purple',
  traits: ['walks', 'lunges'],
  temper: 'hostile',
  attack: lunge(620),
  gait: walk((game, enemy, spot) =>
    hasClearRun(game, enemy, LUNGE_RANGE) ? windUp(game, enemy) : hunt(game, enemy, spot, HUNT_SPEED),
  ),
});
