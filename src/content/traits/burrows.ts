import { BLOCK, seconds } from '../../engine/core/units';
import { feetOf } from '../../engine/physics/arcade';
import { windUp } from '../../engine/simulation/attacks';
import { follow, type Intent, STAND } from '../../engine/simulation/pathFollowing';
import { playEffect } from '../powers';
import { defineGait, isReadyToAttack, wayToGo } from './trait';
import { goOnFoot, stepAlongLedge } from './walks';

const DIG_SPEED = 6 * BLOCK;
/** Ticks that it stays up after an attack, and then down. */
const UP_TICKS = seconds(0.4);
const DOWN_TICKS = seconds(0.9);
/** px from the player within which it comes up, whatever the range of its attack. */
const NEAR = 4 * BLOCK;

/** Travels along its ledge under a mound of earth, where nothing can touch it, and comes up to attack. */
export const burrows = defineGait({
  kind: 'burrows',
  title: 'Burrows',
  text: 'It travels under a mound of earth, where nothing touches it, and comes up to attack.',
  cost: 2,
  isElusive: true,
  excludes: ['swoops', 'posesAsCrate'],
  biomes: ['caverns', 'nature'],
  answer: 'Watch the mound. Strike when it is up',
  memory: () => ({ spell: 0 }),
  update(game, enemy, attack) {
    const { memory } = enemy;
    memory.spell = enemy.attack ? 0 : memory.spell + 1;
    const surface = (isUp: boolean): void => {
      [enemy.isHidden, memory.spell] = [!isUp, 0];
      playEffect(game, 'dig', feetOf(enemy.body));
    };
    const digIn = (): Intent => {
      if (!enemy.isHidden && memory.spell >= UP_TICKS) surface(false);
      return STAND;
    };
    goOnFoot(
      game,
      enemy,
      (_, __, spot) => {
        const gap = Math.abs(game.state.player.body.x - enemy.body.x);
        const link = stepAlongLedge(game, spot, wayToGo(game, enemy));
        const isDue = memory.spell >= DOWN_TICKS && (gap <= NEAR || !link);
        // A thief has to come up for air, or it could never be caught.
        if (enemy.isHidden && isDue && enemy.embers > 0) surface(true);
        if (!enemy.isHidden)
          return attack.isProvoked && isReadyToAttack(game, enemy, attack) ? windUp(game, enemy) : digIn();
        if (isDue && isReadyToAttack(game, enemy, attack)) {
          surface(true);
          return windUp(game, enemy);
        }
        return link && gap > BLOCK ? follow(enemy, link, DIG_SPEED) : STAND;
      },
      digIn,
    );
  },
});
