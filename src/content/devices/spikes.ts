import { defineDevice } from '../../engine/definitions';

export const spikes = defineDevice({ kind: 'spikes', letter: 'x', odds: [1], damage: 1 });
