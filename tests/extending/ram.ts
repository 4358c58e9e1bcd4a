import { walk, wander } from '../../src/content/traits/walks';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { type AttackType, defineEnemy } from '../../src/engine/definitions';
import { launch } from '../../src/engine/physics/movement';
import { hasClearRun, windUp } from '../../src/engine/simulation/attacks';

const TICKS = { windUp: seconds(0.5), strike: seconds(0.6), recover: seconds(1) };

/** px/s */
const SPEED = 14 * BLOCK;

/** A skid along the ground. */
const charge: AttackType = {
  ticks: TICKS,
  release: (_game, enemy) => launch(enemy, { x: enemy.facing * SPEED, y: 0 }, TICKS.strike),
};

/** Wanders, and charges a player who is level with it. */
export const ram = defineEnemy({
  kind: 'ram',
  odds: [3, 2],
  health: 4,
  temper: 'hostile',
  attack: charge,
  gait: walk((game, enemy, spot) =>
    hasClearRun(game, enemy, 3 * BLOCK) ? windUp(game, enemy) : wander(game, enemy, spot),
  ),
});
