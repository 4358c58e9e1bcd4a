import type { ItemKind } from '../generation/world/world';
import { RUN_SPEED } from '../physics/tuning';
import type { Player } from './state';

const BARE_HANDED: Readonly<Record<ItemKind, number>> = { strength: 1, defence: 0, health: 10, speed: 0 };

/** The share of the run speed that each point of speed adds. */
const SPEED_PER_POINT = 0.1;

/** What the player has of something, with the bonus of the item that is held. */
export function abilityOf({ held }: Player, kind: ItemKind): number {
  return BARE_HANDED[kind] + (held?.kind === kind ? held.bonus : 0);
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
