import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { contains } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { openErrands } from '../../src/engine/simulation/errands';
import { employerLines } from '../../src/generation/world/adventure/village/talks';
import { hall, withDummies } from '../adventure/arenas';
import { lanternsOver, takeOff } from '../chain/staging';
import { ADVENTURE_WORLDS, reloaded } from '../support/content';
import { placeOf, placesOf, Play } from '../support/level';
import { expectBetween } from '../support/measure';
import { sampleWorlds } from '../support/worlds';
import { dialogueOf, reply, villageFrom } from '../villagers/village';
import { standAt } from './staging';

const WAGES = [
  { kind: 'purse', count: 500 },
  { kind: 'bomb', count: 4 },
];
const [EMBERS, GOODS, REFUSAL] = range(3);

const ROAD = hall('.Pv...s....Y...E');

/** For each kind of errand: a level, what is asked in it, and how to do that. */
const ERRANDS = {
  signalFire: [ROAD, { zones: [placeOf(ROAD, 's')] }, (play) => play.hold('right', seconds(1))],
  bounty: [
    ROAD,
    { enemies: ['Y'] },
    (play) => withDummies(play).holdUntil(['right', 'attack'], () => play.state.enemies.length === 0),
  ],
  lamplighting: [
    lanternsOver('.Pv'.padEnd(40, '.'), 3),
    { count: 3 },
    (play) => takeOff(play).hold(['right', 'attack'], seconds(2)),
  ],
};

function atEmployer(kind) {
  const [drawing, subjects] = ERRANDS[kind];
  const plan = { kind, ...subjects };
  const lines = employerLines(
    { content: CONTENT, random: stream(kind) },
    CONTENT.quests.get(kind).plea(plan),
    0,
    WAGES,
  );
  const lanterns = placesOf(drawing, 'o').map((place) => ({ ...place, needsDash: false }));
  const furnishings = { errands: [plan], highLines: [{ from: placeOf(drawing, 'P'), lanterns }] };
  return villageFrom(drawing, lines, { furnishings, enemies: { health: 1 } }).wait(1);
}

const hired = (kind, answer) => reply(atEmployer(kind).tap('use'), answer);
const payOf = ({ state, player }) => [Math.floor(state.run.embers / WAGES[EMBERS].count), player.bag];

describe.each(CONTENT.quests.all.filter(({ planErrand }) => planErrand))('a $kind', ({ kind }) => {
  const [, , work] = ERRANDS[kind];

  test.each([
    ['embers', EMBERS, [1, []]],
    ['goods', GOODS, [0, [WAGES[GOODS]]]],
  ])('that was taken on for %s is paid in them on the spot, once, across reloads', (_, answer, pay) => {
    const play = new Play(reloaded(hired(kind, answer).game)).wait(seconds(1));
    expect([openErrands(play.game).length, payOf(play)]).toEqual([1, [0, []]]);
    work(play);
    expect([openErrands(play.game), payOf(play)]).toEqual([[], pay]);
    expect(payOf(new Play(reloaded(play.game)).wait(seconds(1)))).toEqual(pay);
  });

  test('that was refused pays nothing', () => {
    const play = hired(kind, REFUSAL);
    work(play);
    expect([play.state.errands, payOf(play)]).toEqual([[], [0, []]]);
  });
});

test('one that was refused can still be taken on, and is then not offered again', () => {
  const play = reply(hired('bounty', REFUSAL).wait(seconds(1)).tap('use'), GOODS);
  expect(dialogueOf(play.wait(seconds(1)).tap('use')).speech).toEqual({
    text: play.game.world.villagers[0].thanks,
  });
  expect(reply(play).state.errands).toHaveLength(1);
});

test('one that is done already is paid as it is taken on', () => {
  const play = atEmployer('bounty');
  ERRANDS.bounty[2](play);
  standAt(play, { place: placeOf(ROAD, 'P') }).wait(seconds(3));
  expect(payOf(reply(play.tap('use'), GOODS).wait(1))).toEqual([0, [WAGES[GOODS]]]);
});

test('the attack key hurries the offer on, and does not answer it', () => {
  const play = atEmployer('bounty').tap('use');
  for (let presses = 0; presses < 30; presses++) play.tap('attack').wait(1);
  const { typed, speech } = dialogueOf(play);
  expect([typed, play.state.errands]).toEqual([speech.text.length, []]);
});

test('one that is left undone does not shut the exit', () => {
  const play = standAt(hired('bounty', EMBERS), { place: placeOf(ROAD, 'E') });
  expect([play.state.awaitsWorld, openErrands(play.game).length]).toEqual([true, 1]);
});

test('a generated world has two of different kinds, and each can be done before its finale', () => {
  for (const { world, routes } of range(ADVENTURE_WORLDS).flatMap((stage) =>
    sampleWorlds('adventure', 6, stage),
  )) {
    const reachable = routes.roundTrips(world.tiles[0].start);
    const isOpen = (place) => reachable.has(routes.at(place)) && !contains(world.finale.area, place);
    const lanterns = world.highLines.filter(({ from }) => isOpen(from)).flatMap((line) => line.lanterns);

    expect(new Set(world.errands.map(({ kind }) => kind)).size).toBe(2);
    for (const plan of world.errands) {
      const stops = CONTENT.quests.get(plan.kind).stops(world, plan).flat();
      if ('count' in plan) expectBetween(plan.count, 1, lanterns.length);
      else expect(stops.map(isOpen), `${world.seed} ${world.stage} ${plan.kind}`).toEqual([true]);
    }
  }
});
