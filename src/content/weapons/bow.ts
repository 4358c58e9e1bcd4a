import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineShot, defineWeapon } from '../../engine/definitions';
import { allIn, reachBeside } from '../../engine/physics/reach';
import { fire } from '../../engine/simulation/projectiles';
import { targetsIn } from '../../engine/simulation/targets';

export const QUIVER = 3;
/** What an arrow adds against a creature that is off the ground. */
const BONUS = 1;
/** px ahead, and up or down, within which an arrow is aimed at a foe. */
const SIGHT = { length: 8 * BLOCK, sweep: 3 * BLOCK };

export const arrow = defineShot({
  kind: 'arrow',
  speed: 18,
  ticks: seconds(0.4),
  size: 16,
  isHostile: false,
  isOfWeapon: true,
});

/** With no arrows left, it is only a stick. */
export const bow = defineWeapon({
  kind: 'bow',
  title: 'Bow',
  text: 'Three arrows. Links give them back',
  liking: 1,
  cuts: [{ cooldown: 26, reach: { length: 1.1 * BLOCK, sweep: 12 } }],
  airBonus: 0,
  react(game, event, strength) {
    const { player } = game.state;
    if (event.kind === 'link') player.spentShots = Math.max(0, player.spentShots - 1);
    if (event.kind !== 'swing' || event.target || event.downward || player.spentShots >= QUIVER) return;
    const sight = reachBeside(player.body, event.side, SIGHT);
    const foe = allIn(sight, player.body, targetsIn(game, sight), game.blocks).find(({ isFoe }) => isFoe);
    player.spentShots++;
    fire(
      game,
      arrow,
      event.at,
      foe ? centreOf(foe.body) : event.side,
      strength + (foe?.enemy?.grounded === false ? BONUS : 0),
    );
  },
});
