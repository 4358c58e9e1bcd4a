// Which boons are offered. It follows from the seed and the build, so everyone who plays a Daily has the same luck.
import { stream } from '../core/random';
import type { BoonType, Content, Power } from '../definitions';
import type { Player } from '../state';

export type Loadout = Pick<Player, 'weapon' | 'boons'>;

export const OFFERED = 3;

/** A run draws from the top of its deck: so many boons, and as many more as leave so many to choose from. */
const HAND = { size: 15, open: 6 };

/** How many families a seed leans to, and how many times as likely their boons are to be near the top. */
const LEANING = { families: 2, odds: 3 };

/** How many times as likely a boon is to be offered if it feeds on the build, or is of a family in it. */
const ODDS = { feeds: 3, kin: 1.5 };

/**
 * `occasion` tells one offer of a game from another. Those that stack never run out, so there is always one.
 * Those that are `standing` in a camp can still be taken there, so they are left out like those that have been.
 */
export function drawBoons(
  content: Content,
  seed: string,
  occasion: string,
  { weapon, boons }: Loadout,
  standing: readonly string[] = [],
): string[] {
  const taken = boons.map((kind) => content.boons.get(kind));
  const given = [...taken, weapon.property ? content.properties.get(weapon.property) : {}].map(
    (power: Power) => power.gives,
  );
  const isOpen = ({ kind, stacks, needs }: BoonType): boolean =>
    (stacks ?? ![...boons, ...standing].includes(kind)) && (!needs || given.includes(needs));
  const deck = deckOf(content, seed);
  const hand = deck.filter(isOpen).filter((boon, rank) => rank < HAND.open || deck.indexOf(boon) < HAND.size);
  const oddsOf = ({ needs, family }: BoonType): number =>
    needs ? ODDS.feeds : taken.some((boon) => boon.family === family) ? ODDS.kin : 1;
  return stream(seed, 'boons', occasion)
    .ranked(hand, oddsOf)
    .slice(0, OFFERED)
    .map(({ kind }) => kind);
}

function deckOf({ boons }: Content, seed: string): BoonType[] {
  const random = stream(seed, 'deck');
  const current = boons.all.filter(({ isRetired }) => !isRetired);
  const favoured = random
    .shuffled([...new Set(current.map(({ family }) => family))])
    .slice(0, LEANING.families);
  return random.ranked(current, ({ family }) => (favoured.includes(family) ? LEANING.odds : 1));
}
