import { seconds } from '../../engine/core/units';
import { defineShot } from '../../engine/definitions';

export const bolt = defineShot({ kind: 'bolt', speed: 15, ticks: seconds(0.6), size: 22, isHostile: false });
