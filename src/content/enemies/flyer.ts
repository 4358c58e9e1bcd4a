import { defineEnemy } from '../../engine/definitions';
import { speciesOf } from '../species';
import { flies } from '../traits/flies';
import { swoops } from '../traits/swoops';

/** A preset, for the saved games that have it. */
export const flyer = defineEnemy({ ...speciesOf(flies, swoops), kind: 'flyer' });
