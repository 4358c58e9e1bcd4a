import { boxOf, centreOf, contains, isSamePlace } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { frontOf } from '../../generation/world/furnishings';
import type { Fact, Favour, Price } from '../../generation/world/villagers';
import { award } from '../adventure/loot';
import type { Game } from '../../engine/simulation/newGame';
import { CRACK_HEALTH } from '../ground';
import { offerBoons } from '../interludes/boonChoice';
import { playCutscene } from '../../engine/simulation/interludes';
import { destinationOf } from '../../engine/simulation/items';
import type { Villager } from '../../engine/simulation/villager';

const SHOWING_TICKS = seconds(2);

/** Why the player cannot have a favour now, in the villager's words. */
export function objectionTo(game: Game, favour: Favour | undefined): string | undefined {
  const price = favour?.kind === 'deal' ? favour.price : undefined;
  const { held, bag } = game.state.player;
  if (!price) return undefined;
  if (price.kind !== 'heldItem') {
    const canPay = bag.some(({ kind, count }) => kind === price.kind && count >= price.count);
    return canPay ? undefined : 'Your bag says otherwise. Try a few crates, and come back.';
  }
  if (!held) return 'Those are just your hands. Pick something up, and come back.';
  return destinationOf(game, held) && `Not ${held.name}! Somebody is waiting for that.`;
}

export function grant(game: Game, villager: Villager, favour: Favour): void {
  switch (favour.kind) {
    case 'show':
      playCutscene(game, {
        shots: [
          {
            look: centreOf(boxOf(favour.place)),
            ticks: SHOWING_TICKS,
            isPointedAt: true,
            caption: `${villager.name}: "Just there."`,
          },
        ],
      });
      break;
    case 'lead':
      villager.errand = { to: favour.place, ticks: 0 };
      break;
    case 'deal':
      villager.hasDealt = true;
      if (favour.price) pay(game, favour.price);
      if (favour.reward.kind === 'boon') offerBoons(game, 'villager');
      else award(game, favour.reward);
      break;
  }
}

/** A hint was true when the world was made, but the player may have got there first. */
export function isOldNews({ state, world }: Game, { about, place, name }: Fact): boolean {
  switch (about) {
    case 'secret':
      return world.secrets.some(
        ({ cracks }, index) =>
          state.secrets[index] === CRACK_HEALTH && cracks.some((crack) => isSamePlace(frontOf(crack), place)),
      );
    case 'lever':
    case 'plate':
    case 'ambush':
      return world.triggers.every(({ area }, index) => !contains(area, place) || state.triggersFired[index]);
    case 'item':
      return !state.items.some((item) => item.name === name && isSamePlace(item.safeGround, place));
    case 'elite':
      return !state.enemies.some((enemy) => enemy.name === name);
    case 'vault':
      return state.vaultOpen;
  }
}

function pay({ state: { player } }: Game, price: Price): void {
  if (price.kind === 'heldItem') {
    player.held = null;
    return;
  }
  for (const slot of player.bag) if (slot.kind === price.kind) slot.count -= price.count;
  player.bag = player.bag.filter(({ count }) => count > 0);
}
