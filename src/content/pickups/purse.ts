import { counted } from '../../engine/core/text';
import { definePickup } from '../../engine/definitions';
import { gainFlatEmbers } from '../../engine/simulation/chain';

/** Its count is in embers. */
export const purse = definePickup({
  kind: 'purse',
  words: (count) => counted(count, 'ember'),
  text: 'They count toward your score, too.',
  collect: gainFlatEmbers,
});
