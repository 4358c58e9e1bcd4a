import type { Action } from '../../engine/core/input';
import { range } from '../../engine/core/lists';
import { SETTLE_TICKS } from '../../engine/simulation/interludes';
import type { Buttons } from '../../platform/input/buttons';
import type { Services } from '../../play/services';

/** Shows one interlude for as long as it lasts. The simulation takes the buttons, and a tap only presses them. */
export interface Panel {
  element: HTMLElement;
  update(): void;
}

export type PanelServices = Pick<Services, 'buttons' | 'keyNames' | 'looks'>;

/** Steps to an option and confirms it. A step that came too early would be lost, and the wrong one be taken. */
export function pick(buttons: Buttons, choice: { ticks: number; selected: number }, option: number): void {
  if (choice.ticks < SETTLE_TICKS) return;
  const steps = option - choice.selected;
  buttons.perform(...range(Math.abs(steps)).map((): Action => (steps < 0 ? 'left' : 'right')), 'confirm');
}
