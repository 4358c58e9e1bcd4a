import { TICKS_PER_SECOND } from '../engine/core/units';
import type { Content } from '../engine/definitions';

export function worldName({ campaign }: Content, stage: number, mode: string): string {
  const title = mode === 'endless' ? undefined : campaign[stage]?.title;
  return title ?? `world ${stage + 1}`;
}

/** 1:05 */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
