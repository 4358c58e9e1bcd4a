import { defineEnemy } from '../../engine/definitions';
import { speciesOf } from '../species';
import { spits } from '../traits/spits';
import { walks } from '../traits/walks';

/** A preset, for the saved games that have it. */
export const shooter = defineEnemy({ ...speciesOf(walks, spits), kind: 'shooter' });
