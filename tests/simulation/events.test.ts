import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { Registry } from '../../src/engine/core/registry';
import { seconds } from '../../src/engine/core/units';
import { linkFrom } from '../../src/engine/simulation/chain';
import { adventureFrom, hall } from '../adventure/arenas';
import { reply, villageFrom } from '../villagers/village';

const PURSE = { kind: 'purse', count: 100 };

/** Gives the list that a power adds each event to, as it is told of it. */
function listenTo({ game }) {
  const heard = [];
  const hero = { ...CONTENT.heroes.all[0], react: (_, event) => heard.push(event) };
  game.content = { ...CONTENT, heroes: new Registry('hero', [hero]) };
  return heard;
}

const kindsOf = (events) => events.map(({ kind }) => kind);

/** For each part of a tick: a level, something to do in it, and an event that this raises there. */
const PARTS = {
  'the action': [() => adventureFrom(hall('.P..')), (play) => play.tap('attack'), 'swing'],
  "a chain's end": [
    () => adventureFrom(hall('.P..')),
    (play) => (linkFrom(play.game, 'foe', play.player.body.center), play.wait(seconds(2))),
    'chainPaid',
  ],
  loot: [
    () => adventureFrom(hall('.P..')),
    (play) => (play.state.loot.push({ ...PURSE, place: play.place }), play.wait(1)),
    'embers',
  ],
  quests: [() => adventureFrom(hall('.PV....V')), (play) => play.hold('right', 15), 'partDone'],
  'an interlude': [
    () => {
      const replies = [{ text: 'Thanks.', favour: { kind: 'deal', reward: PURSE } }];
      return villageFrom(hall('.Pv.'), { talk: { text: 'For you.', replies } });
    },
    (play) => reply(play.tap('use')),
    'embers',
  ],
};

test.each(Object.keys(PARTS))('powers are told once of each event of %s', (part) => {
  const [level, act, kind] = PARTS[part];
  const play = level();
  const heard = listenTo(play);
  act(play.wait(2));
  expect(kindsOf(heard)).toContain(kind);
  expect(kindsOf(heard)).toEqual(kindsOf(play.events));
});

test('Warm purse heals for a purse that is walked into', () => {
  const play = adventureFrom(hall('.P..'), { boons: ['warmPurse'] });
  play.player.wounds = 2;
  play.state.loot.push({ ...PURSE, place: play.place });
  expect(play.wait(1).player.wounds).toBe(1);
});
