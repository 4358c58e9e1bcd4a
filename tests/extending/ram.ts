import { walk, wander } from '../../src/content/traits/walks';
import { NO_INPUT } from '../../src/engine/core/input';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { type AttackType, defineEnemy } from '../../src/engine/definitions';
import { launch, move, type Mover } from '../../src/engine/physics/movement';
import { bitesOf, hasClearRun, windUp } from '../../src/engine/simulation/attacks';

const TICKS = { windUp: seconds(0.5), strike: seconds(0.6), recover: seconds(1) };

/** px/s */
const SPEED = 14 * BLOCK;

const setOff = (mover: Mover): void => launch(mover, { x: mover.facing * SPEED, y: 0 }, TICKS.strike);

/** A skid along the ground. `foresee` plays the same move on a copy, so the autopilot knows where it will bite. */
const charge: AttackType = {
  ticks: TICKS,
  release: (_game, enemy) => setOff(enemy),
  foresee({ blocks }, copy, { windUp, strike }) {
    if (windUp > 0) setOff(copy);
    return bitesOf(copy, strike, () => move(copy, NO_INPUT, blocks, 0));
  },
};

/** Wanders, and charges a player who is level with it. */
export const ram = defineEnemy({
  kind: 'ram',
  odds: [3, 2],
  temper: 'hostile',
  attack: charge,
  gait: walk((game, enemy, spot) =>
    hasClearRun(game, enemy, 3 * BLOCK) ? windUp(game, enemy) : wander(game, enemy, spot),
  ),
});
