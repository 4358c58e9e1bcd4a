import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { hunted, ticksToWaking } from '../../src/content/twists/hunted';
import { SLUMBER } from '../../src/content/twists/restless';
import { cinder } from '../../src/content/twists/volatile';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { EMBERS } from '../../src/engine/simulation/chain';
import { woundPlayer } from '../../src/engine/simulation/damage';
import { createGame } from '../../src/engine/simulation/newGame';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { hall, withDummies } from '../adventure/arenas';
import { pathOfEveryMove } from '../chain/everyMove';
import { reloaded } from '../support/content';
import { placeOf, Play } from '../support/level';
import { isClear, mash } from '../support/mashing';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';
import { levelUnder, lingering } from './staging';

const FRAIL = { enemies: { kind: 'walks+lunges', health: 1, defence: 0 } };
const afterKill = (twist, floor = '.PY.....') =>
  withDummies(levelUnder({ twist }, hall(floor), FRAIL)).tap('attack');

test.each(CONTENT.twists.kinds)('%s changes no movement', (twist) => {
  const pathUnder = (rules) => pathOfEveryMove((...level) => levelUnder(rules, ...level));
  expect(pathUnder({ twist })).toEqual(pathUnder({}));
});

test('darkness changes only what is seen', () => {
  const [dark, light] = ['darkness', undefined].map((twist) => {
    const play = levelUnder({ twist }, hall('.P...H..Y...G.'));
    for (const { keys, ticks } of mash(stream('darkness'), seconds(10))) play.hold(keys, ticks);
    return hashOf(play.state);
  });
  expect(dark).toBe(light);
});

test.each([
  ['highStakes', 2, [2, 2]],
  [undefined, 1, [1, 2]],
])(
  'only at high stakes do embers count double, and is every blow a heavy one: %s',
  (twist, times, wounds) => {
    expect(afterKill(twist).state.run.embers).toBe(times * EMBERS.kill);
    const taken = [1, 2].map((points) => {
      const { game, player } = levelUnder({ twist }, hall('.P.'));
      woundPlayer(game, points, 1);
      return player.wounds;
    });
    expect(taken).toEqual(wounds);
  },
);

describe('in powder air', () => {
  test('what dies blows up a moment later, sets off the next, and hurts a player who stays', () => {
    const play = afterKill('volatile', '.PY.Y.Y.....');
    expect([play.state.enemies.length, play.eventsOf('blast')]).toEqual([2, []]);
    play.wait(3 * (cinder.fuse + 2));
    expect([play.state.enemies, play.eventsOf('blast').length]).toEqual([[], 3]);
    expect(play.player.wounds).toBeGreaterThan(0);
  });

  test('there is time to step away', () => {
    const play = afterKill('volatile', '.......PY.').wait(seconds(0.3)).hold('left', cinder.fuse);
    expect([play.eventsOf('blast').length, play.player.wounds]).toEqual([1, 0]);
  });

  test.each([
    ['volatile', 1],
    [undefined, 0],
  ])('a crate blows up too, and nowhere else: %s', (twist, blasts) => {
    const drawing = hall('.Pc...');
    const crates = [{ kind: 'bomb', count: 1, place: placeOf(drawing, 'c') }];
    const play = levelUnder({ twist }, drawing, { furnishings: { crates } }).tap('attack').wait(seconds(2));
    expect([play.state.crates, play.eventsOf('blast').length]).toEqual([[], blasts]);
  });
});

test('the restless dead rise once, smaller, even across a reload', () => {
  const first = afterKill('restless');
  for (const play of [new Play(reloaded(first.game)), first]) {
    expect(play.wait(SLUMBER - 2).state.enemies).toEqual([]);
    expect(play.wait(4).state.enemies).toMatchObject([{ kind: FRAIL.enemies.kind, isSmall: true }]);
    withDummies(play).holdUntil(['right', 'slow', 'attack'], () => play.state.enemies.length === 0);
    expect(play.wait(2 * SLUMBER).state).toMatchObject({ enemies: [], tally: { kills: 2 } });
  }
});

test('an ambusher, whom no list of the world holds, rises too', () => {
  const play = withDummies(levelUnder({ twist: 'restless' }, hall('.PY.....'), FRAIL));
  play.game.world = { ...play.game.world, enemies: [] };
  expect(play.tap('attack').wait(SLUMBER + 2).state.enemies).toMatchObject([{ isSmall: true }]);
});

test('swarms are small creatures in threes, each with a name of its own and room to stand', () => {
  const seed = range(100)
    .map(sampleSeed)
    .find((it) => itineraryOf(CONTENT, it, 1).twist.kind === 'swarms');
  const { state, world, blocks } = createGame(CONTENT, sharedWorld(seed, 'adventure', 1), 'adventure');
  const spared = [world.finale.foe, ...world.rooms.flatMap(({ foes }) => foes.map(({ name }) => name))];
  const swarm = state.enemies.filter(({ name, elite }) => !elite && !spared.includes(name));

  expect([swarm.length > 0, swarm.filter(({ isSmall }) => !isSmall)]).toEqual([true, []]);
  for (const { kind } of swarm) expect(swarm.filter((it) => it.kind === kind).length % 3).toBe(0);
  expect(new Set(state.enemies.map(({ name }) => name)).size).toBe(state.enemies.length);
  expect(swarm.filter(({ body }) => !isClear(body, blocks))).toEqual([]);
});

describe('the serpent that hunts', () => {
  test('wakes when it says, and then hurts one who lingers', () => {
    const play = lingering({ twist: 'hunted' });
    expect(hunted.status(play.game)).toBe('The serpent wakes in 5 s');
    expect(play.wait(ticksToWaking(play.game) - 1).state.shots).toEqual([]);
    expect(hunted.status(play.wait(seconds(3)).game)).toBe('The serpent is hunting you');
    expect(play.state.tally.damageTaken).toBeGreaterThan(0);
  });

  test.each([
    ['a world without the twist', undefined, () => undefined],
    ['one who has not stirred since a restart', 'hunted', ({ player }) => (player.sheltered = true)],
    ['a finale', 'hunted', ({ finale }) => (finale.hasBegun = true)],
  ])('leaves alone %s', (_, twist, change) => {
    const play = lingering({ twist });
    change(play.state);
    expect(play.wait(seconds(12)).eventsOf('shoot')).toEqual([]);
  });
});
