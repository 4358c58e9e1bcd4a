// Which news a villager tells, and whether they can lead the way to it.
import { blocksBetween, contains, type Place } from '../../../../engine/core/geometry';
import { minBy } from '../../../../engine/core/lists';
import { seconds } from '../../../../engine/core/units';
import type { Fact } from '../../villagers';
import type { Calling } from './smallTalk';
import { gossipLines, type Lines } from './talks';
import type { Home } from './homes';
import type { Village } from './village';

/** Ticks of travel within which a villager will walk the player to something. */
const LONGEST_LEAD = seconds(7);

/** How much a kind of hint is worth telling, in blocks of distance. */
const WORTH: Readonly<Record<Fact['about'], number>> = {
  vault: 150,
  secret: 90,
  item: 80,
  lever: 60,
  plate: 60,
  ambush: 30,
  elite: 20,
};

/** How many times further news counts if it lies behind, and the blocks added if its kind has been told. */
const PENALTY = { behind: 10, repeated: 500 };

/** Tells the best thing that lies ahead, and leaves other kinds of news to the others. */
export function gossip(village: Village, calling: Calling, { home }: Home): Lines {
  const { world, random, facts } = village;
  const told = world.villagers.map(({ talk }) => talk.replies?.[0]?.answer?.fact?.about);
  const fact = minBy(facts, ({ about, place }) => {
    const isBehind = place.column < home.column;
    const remoteness = blocksBetween(home, place) * (isBehind ? PENALTY.behind : 1);
    return remoteness - WORTH[about] + (told.includes(about) ? PENALTY.repeated : 0);
  });
  village.facts = facts.filter((other) => other !== fact);
  const isSafeWalk =
    fact && fact.about !== 'ambush' && fact.about !== 'elite' && canLead(village, home, fact.place);
  return gossipLines(random, world, calling, fact, isSafeWalk ? 'lead' : 'show');
}

/** Gates stand between tiles, so none bars a walk within one. */
export function canLead({ draft, world }: Village, from: Place, to: Place): boolean {
  const { routes } = draft.landscape;
  const start = routes.at(from);
  const isSameTile = world.tiles.some((tile) => contains(tile, from) && contains(tile, to));
  return isSameTile && !!start && routes.to([to], LONGEST_LEAD).has(start);
}
