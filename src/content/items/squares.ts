// The white squares, one for each stat.
import { defineItem } from '../../engine/definitions';

export const strengthItem = defineItem({ kind: 'strength', stat: 'strength', bonus: { least: 1, gain: 3 } });

export const defenceItem = defineItem({ kind: 'defence', stat: 'defence', bonus: { least: 1, gain: 2 } });

export const healthItem = defineItem({ kind: 'health', stat: 'health', bonus: { least: 2, gain: 5 } });

export const speedItem = defineItem({
  kind: 'speed',
  stat: 'speed',
  bonus: { least: 1, gain: 3 },
  changesMovement: true,
});
