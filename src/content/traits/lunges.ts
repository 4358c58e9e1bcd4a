import { NO_INPUT } from '../../engine/core/input';
import { BLOCK, seconds } from '../../engine/core/units';
import type { AttackType } from '../../engine/definitions';
import { launch, move, type Mover } from '../../engine/physics/movement';
import { bitesOf } from '../../engine/simulation/attacks';
import { announceLunge, defineAttack } from './trait';

const TICKS = { windUp: seconds(0.3), strike: seconds(0.3), recover: seconds(0.6) };

/** px/s. It is low, and can be jumped over. */
const HOP = 200;

/** A quick hop and a bite. */
export const lunges = defineAttack({
  ...lunge(620),
  kind: 'lunges',
  title: 'Lunges',
  text: 'It is purple, with jaws. Short arrows show where it will bite.',
  cost: 0,
  ticks: { ...TICKS, windUp: seconds(0.4) },
  commits: 1,
  range: 3.2 * BLOCK,
  isLevel: true,
  answer: 'Jump its bite, and strike from above',
});

/** A hop at the player, at so many px/s. */
export function lunge(speed: number): AttackType {
  const setOff = (mover: Mover): void => launch(mover, { x: mover.facing * speed, y: -HOP }, TICKS.strike);
  return {
    ticks: TICKS,
    release(game, enemy) {
      setOff(enemy);
      announceLunge(game, enemy);
    },
    foresee({ blocks }, copy, { windUp, strike }) {
      const coast = (): void => void move(copy, NO_INPUT, blocks, 0);
      for (let left = windUp; left > 0; left--) {
        if (left === 1) setOff(copy);
        coast();
      }
      return bitesOf(copy, strike, coast);
    },
  };
}
