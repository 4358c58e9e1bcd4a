import { TICKS_PER_SECOND } from '../engine/core/units';
import type { ItemPlan } from '../engine/world';
import { LAIR_STAGE } from '../generation/world/stages';

export function bonusOf({ kind, bonus }: Pick<ItemPlan, 'kind' | 'bonus'>): string {
  return `+${bonus} ${kind}`;
}

export function worldName(stage: number): string {
  return stage === LAIR_STAGE ? 'the lair' : `world ${stage + 1}`;
}

/** 1:05 */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
