// The shapes that a talk can take.
import type { Place } from '../../../../engine/core/geometry';
import type { Random } from '../../../../engine/core/random';
import type { Fact, Prize, Reply, Speech, VillagerPlan } from '../../../../engine/world';
import { phrase } from './grammar';
import { type Hearsay, wordHint } from './hints';
import { ASKING, type Calling, GREETING, LEAVING, THANKING } from './smallTalk';

export type Lines = Pick<VillagerPlan, 'talk' | 'thanks' | 'hail'>;

/** Patter, and then a hint, whose subject the villager will either point out or walk to. */
export function gossipLines(
  hearsay: Hearsay,
  { patter }: Calling,
  home: Place,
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
  const hint: Speech = { text: wordHint(hearsay.random, fact, home), fact, replies };
  return { talk: { text, replies: [{ text: say(ASKING), answer: hint }, { text: say(LEAVING) }] } };
}

/** An errand, and a choice of pay for it. */
export function employerLines(
  { content, random }: Hearsay,
  plea: string,
  errand: number,
  wages: readonly Prize[],
): Lines {
  const say = (pattern: string): string => phrase(random, pattern);
  const offers = wages.map((pay): Reply => ({
    text: `For ${content.pickups.get(pay.kind).words(pay.count)}.`,
    favour: { kind: 'errand', errand, pay },
  }));
  return {
    hail: say('[Work, for pay!|I have a job for you!|Care to earn something?]'),
    talk: {
      text: say(`${plea} [Name your price.|What would you do it for?]`),
      replies: [...offers, { text: say('[Not today.|Ask somebody else.]') }],
    },
    thanks: say('[Your pay will find you. It always does.|No need to come back. I shall hear of it.]'),
  };
}

/** What a captive says once the guards are dead. */
export function captiveLines(random: Random, { patter }: Calling): Lines {
  const text = `[Free at last!|My hero!] [They made me judge their singing.|I was about to escape, of course.] See you in camp! ${patter}`;
  return { hail: 'Help! Up here!', talk: { text: phrase(random, text) } };
}

export function guestTalk(random: Random): Speech {
  const text =
    '[I have not forgotten that cage.|No bars! I shall never tire of it.|I tell everyone about you.] [This is for you.|I brought you something.]';
  return { text: phrase(random, text) };
}

export function pedlarTalk(random: Random): Speech {
  const text =
    '[Everything is for sale. Nobody can afford everything.|Long chains make fat purses.|No refunds, and no questions.]';
  return { text: phrase(random, `${GREETING} ${text}`) };
}
