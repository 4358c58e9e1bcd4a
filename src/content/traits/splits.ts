import { SIDES } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { feetOf } from '../../engine/physics/arcade';
import { launch, placeMover } from '../../engine/physics/movement';
import { newEnemy } from '../../engine/simulation/spawning';
import { defineQuirk } from './trait';

/** px/s at which the halves fly apart, and the ticks before they attack. */
const PARTING = { x: 300, y: -360, ticks: seconds(0.5) };

/** Its death leaves two small ones, which have its gait and its attack. */
export const splits = defineQuirk({
  kind: 'splits',
  title: 'Splits',
  text: 'The two small ones that ride on it fight on when it dies.',
  cost: 2,
  health: -2,
  answer: 'It splits in two. Be ready for both',
  onDeath(game, whole) {
    const { name, safeGround: home, body } = whole;
    const kind = whole.kind.replace('+splits', '');
    const halves = SIDES.map((side, index) => {
      const plan = {
        name: `${name} ${'I'.repeat(index + 1)}`,
        kind,
        home,
        isSmall: true,
        elite: false,
        health: 1,
        strength: 1,
        defence: 0,
      };
      const half = newEnemy(game, plan);
      placeMover(half, feetOf(body));
      launch(half, { x: side * PARTING.x, y: PARTING.y }, PARTING.ticks);
      return Object.assign(half, { tile: whole.tile });
    });
    game.state.enemies = [...game.state.enemies, ...halves];
  },
});
