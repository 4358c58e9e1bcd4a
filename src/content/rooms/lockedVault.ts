import { seconds } from '../../engine/core/units';
import { goalAt } from '../../engine/simulation/goal';
import { beginVisit } from '../../engine/simulation/vault';
import { OPEN_LOFT } from '../../generation/world/adventure/sideRooms';
import { defineRoom } from '../../generation/world/recipes';

export const lockedVault = defineRoom({
  kind: 'lockedVault',
  title: 'Vault',
  text: 'Its lock is a small puzzle. Tries are free, and the clock stops.',
  parTicks: seconds(8),
  site: OPEN_LOFT,
  plan: ({ content }, _, random) => ({ lock: content.lock.generate(random), prizes: [{ sort: 'choice' }] }),
  terms: () => ({ verb: 'try the lock', price: 'A puzzle. The clock stops' }),
  begin: beginVisit,
  goal: (_, { place }) => goalAt('operate', place),
});
