import type { BoonKind } from '../core/boons';
import { RUN_SPEED } from '../physics/movement';
import type { Player } from '../state';
import type { ItemKind } from '../world';

const BARE_HANDED: Readonly<Record<ItemKind, number>> = { strength: 1, defence: 0, health: 10, speed: 0 };

/** The share of the run speed that each point of speed adds. */
const SPEED_PER_POINT = 0.1;

/** The boons that are mere numbers. */
const BOOSTS: Partial<Record<ItemKind, readonly [BoonKind, number]>> = {
  strength: ['might', 1],
  health: ['vigour', 4],
};

export function hasBoon({ boons }: Player, boon: BoonKind): boolean {
  return boons.includes(boon);
}

/** What the player has of something, with boons and the bonus of the item that is held. */
export function abilityOf(player: Player, kind: ItemKind): number {
  const boost = BOOSTS[kind];
  const boon = boost && hasBoon(player, boost[0]) ? boost[1] : 0;
  return BARE_HANDED[kind] + boon + (player.held?.kind === kind ? player.held.bonus : 0);
}

/** Only a blow takes the last point, so putting down a health item never kills. */
export function healthOf(player: Player): number {
  return player.dead ? 0 : Math.max(1, abilityOf(player, 'health') - player.wounds);
}

export function runSpeedOf(player: Player): number {
  return RUN_SPEED * (1 + SPEED_PER_POINT * abilityOf(player, 'speed'));
}

export function damageFrom(strength: number, defence: number): number {
  return Math.max(1, strength - defence);
}
