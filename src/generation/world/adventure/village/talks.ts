// The shapes that a talk can take.
import type { Random } from '../../../../engine/core/random';
import type { Fact, Reply, Speech, VillagerPlan } from '../../../../engine/world';
import type { LootTables } from '../../recipes';
import { phrase } from './grammar';
import { type Hearsay, wordHint } from './hints';
import { ASKING, type Calling, GREETING, LEAVING, THANKING } from './smallTalk';

export type Lines = Pick<VillagerPlan, 'talk' | 'thanks' | 'hail'>;

/** Patter, and then a hint, whose subject the villager will either point out or walk to. */
export function gossipLines(
  hearsay: Hearsay,
  { patter }: Calling,
  fact: Fact | undefined,
  help: 'show' | 'lead',
): Lines {
  const say = (pattern: string): string => phrase(hearsay.random, pattern);
  const text = say(`${GREETING} ${patter}`);
  if (!fact) return { talk: { text } };
  const plea = help === 'lead' ? '[Lead the way!|Take me there.]' : '[Show me.|Where, exactly?]';
  const replies: Reply[] = [
    { text: say(THANKING) },
    { text: say(plea), favour: { kind: help, place: fact.place } },
  ];
  const hint: Speech = { text: wordHint(hearsay, fact), fact, replies };
  return { talk: { text, replies: [{ text: say(ASKING), answer: hint }, { text: say(LEAVING) }] } };
}

/** Two offers, of which one may be taken. */
export function traderLines(random: Random, loot: LootTables, { patter }: Calling): Lines {
  const say = (pattern: string): string => phrase(random, pattern);
  const prices = random.shuffled(loot.prices).slice(0, 2);
  const rewards = random.shuffled(loot.rewards);
  const offers = prices.flatMap(({ price, words }, index) =>
    rewards.slice(index, index + 1).map(({ reward, words: wares }): Reply => ({
      text: `Give ${words} for ${wares}.`,
      favour: { kind: 'deal', price, reward },
      answer: { text: say('[Done!|Sold!|Shake on it!] [Hardly used.|One careful owner.|No refunds, mind.]') },
    })),
  );
  return {
    hail: say('[Lives! Boons! Fair prices!|Care for a trade?|Need a spare life?]'),
    talk: {
      text: say(`${patter} [I also trade|On the side, I trade]. One deal to a hero.`),
      replies: [{ text: say('[Just looking.|Not today.]') }, ...offers],
    },
    thanks: say(
      '[Sold out!|Shop is shut.] [I am off to retire.|Tell your friends.  Not the ones with teeth.]',
    ),
  };
}

/** What a captive says once the guards are dead. */
export function captiveLines(
  random: Random,
  loot: LootTables,
  { patter }: Calling,
  guards: readonly string[],
): Lines {
  const say = (pattern: string): string => phrase(random, pattern);
  const replies = loot.rewards.map(({ reward, words }): Reply => ({
    text: `I will take ${words}.`,
    favour: { kind: 'deal', reward },
  }));
  return {
    hail: `Help! Beat ${guards.join(' and ')}!`,
    talk: {
      text: say(
        '[Free at last!|My hero!] [They made me judge their singing.|I was about to escape, of course.|Two days of "I spy", and it was always "bars".] [Name your reward.|What can I give you?]',
      ),
      replies,
    },
    thanks: say(`[Back to work, thanks to you|I shall name a goat after you]. ${patter}`),
  };
}
