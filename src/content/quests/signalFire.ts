import { defineQuest } from '../../generation/world/recipes';
import { beacons } from './beacons';

/** An errand: one beacon, off the way. */
export const signalFire = defineQuest({
  kind: 'signalFire',
  subjects: ['zones'],
  wording: () => ({ before: 'Light ', after: '' }),
  parts: (game, plan) => beacons.parts(game, plan).map((part) => ({ ...part, label: 'the signal fire' })),
  stops: (world, plan) => beacons.stops(world, plan),
  update: (game, plan) => beacons.update?.(game, plan),
  plea: () => 'My [sister|old friend|goat] watches for a signal fire up ahead, and it has gone out.',
  planErrand: ({ sites, landscape }, ahead, random) => ({
    zones: [sites.takeNear(random.pick(ahead(landscape.nooks)))],
  }),
});
