import { defineEnemy } from '../../engine/definitions';
import { flying } from '../traits/fly';
import { swoop } from '../traits/swoop';

/** Hovers, and swoops at where the player stood. It is hard to catch, so it takes fewer blows. */
export const flyer = defineEnemy({
  kind: 'flyer',
  odds: [0, 3, 2],
  temper: 'hostile',
  frailty: 2,
  lesson: 'Flyers swoop where you stood.\nStep aside, then strike',
  gait: flying,
  attack: swoop,
});
