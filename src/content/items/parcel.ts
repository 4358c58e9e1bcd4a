import { defineItem } from '../../engine/definitions';

/** What the Adventure has delivered. It does nothing for whoever carries it. */
export const parcel = defineItem({ kind: 'parcel', stat: 'defence', bonus: { least: 0, gain: 0 } });
