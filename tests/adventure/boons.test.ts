import { expect, test, vi } from 'vitest';
import { FAMILIES } from '../../src/content/boons/families.look';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { spit } from '../../src/content/traits/spits';
import { centreOf } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import { freeze, PLANK, setAlight } from '../../src/engine/simulation/elements';
import { harmlessBlast } from '../../src/engine/simulation/explosives';
import { fire } from '../../src/engine/simulation/projectiles';
import { healthOf } from '../../src/engine/simulation/stats';
import { actInTick, effectNameOf, OFFERED, showings } from '../support/powers';
import { adventureFrom, hall, withDummies } from './arenas';

/** An elite does not flinch, and its blow costs 2. */
const TOUGH = { health: 20, elite: true, defence: 0 };
const dealt = (play) =>
  play.eventsOf('hit').reduce((sum, { who, damage }) => sum + (who === 'player' ? 0 : damage), 0);
const untilLunge = (play) => play.tap('right').holdUntil([], () => play.eventsOf('lunge').length > 0);

const struck = (play) => dealt(withDummies(play).tap('attack'));
const wounded = (play) => (untilLunge(play), play.wait(20));
const namesOf = (play, element) => play.state.enemies.filter((it) => it[element] > 0).map(({ name }) => name);
/** A hop on the spot, with a strike at what is beside it. */
const airHit = (play) => withDummies(play).hold('jump', 3).tap('attack');

/** Changes the first enemy, the player, the run or the chain, before a trial. */
function given(play, { foe = {}, player = {}, run = {}, chain = {} }) {
  Object.assign(play.state.enemies[0] ?? {}, foe);
  Object.assign(play.player, player);
  Object.assign(play.state.run, run);
  Object.assign(play.state.chain, chain);
  return play;
}

const NEAR = hall('.PY..');
const HUNTED = hall('.P.......H..');
const LONG = seconds(10);

/** For each boon: a level, something to do in it, and what that comes to without the boon and with it. */
const TRIALS = {
  doubleJump: [hall('.P..'), (play) => play.hold('jump', 20).tap('jump').eventsOf('jump').length, 1, 2],
  glide: [hall('.P..'), (play) => play.hold('jump', seconds(1)).player.grounded, true, false],
  might: [hall('.PY..'), (play) => dealt(withDummies(play).tap('attack')), 1, 2],
  vigour: [HUNTED, (play) => healthOf(wounded(given(play, { player: { wounds: 4 } })).game), 0, 2],
  whirlwind: [hall('.YPY..'), (play) => dealt(withDummies(play).tap('attack')), 1, 2],
  sunblade: [hall('.P.....Y.'), (play) => dealt(withDummies(play).tap('attack').wait(30)), 0, 1],
  cuttingDash: [hall('.PY.Y....'), (play) => dealt(withDummies(play).tap('dash').wait(20)), 0, 4],
  shockwave: [
    hall('Y...P...Y'),
    (play) => dealt(withDummies(play).hold('jump', 10).tap(['down', 'attack']).wait(30)),
    0,
    6,
  ],
  stomp: ['.P.\n...\n...\n.Y.\n###', (play) => dealt(withDummies(play).wait(25)), 0, 2],
  thorns: [hall('.P.......H..'), (play) => (untilLunge(play), dealt(play.wait(20))), 0, 3],
  bubble: [hall('.P.......H..'), (play) => (untilLunge(play), play.wait(20).state.tally.damageTaken), 2, 0],
  riposte: [
    hall('.PH..'),
    (play) => (play.tap('right').holdUntil([], () => play.enemy('H').attack), dealt(play.tap('attack'))),
    1,
    3,
  ],
  boomerang: [
    hall('.PD.......Y...........'),
    (play) => [
      dealt(withDummies(play).tap('use').hold('right', 10).tap(['right', 'use']).wait(60)),
      play.player.held?.name,
    ],
    [0, undefined],
    [3, 'D'],
  ],
  powderKeg: [
    hall('.PYY..'),
    (play) => ((play.enemy('Y').hp = 1), withDummies(play).tap('attack').enemy('Y2').hp),
    20,
    17,
  ],
  harvest: [
    hall(`.P${'Y'.repeat(12)}..`),
    (play) => {
      for (const enemy of play.state.enemies) enemy.hp = 1;
      return withDummies(play).hold(['right', 'attack'], seconds(5)).state.loot.length > 0;
    },
    false,
    true,
  ],

  crescendo: [NEAR, (play) => struck(given(play, { chain: { links: 6 } })), 1, 3],
  shootingStar: [
    hall('.PY...Y.'),
    (play) =>
      dealt(
        withDummies(given(play, { foe: { hp: 1 } }))
          .tap('attack')
          .wait(30),
      ),
    1,
    2,
  ],
  lifeline: [
    HUNTED,
    (play) => {
      untilLunge(play);
      const { player, state } = given(play, { chain: { links: 3, extra: 7 } }).wait(20);
      return [player.wounds, state.chain.links, state.run.embers];
    },
    [2, 0, 0],
    [0, 0, 7],
  ],

  tinder: [NEAR, (play) => namesOf(airHit(play), 'burning'), [], ['Y']],
  cometTail: [
    hall('Y...Y.P.......'),
    (play) => namesOf(withDummies(play).tap('dash'), 'burning'),
    [],
    ['Y2'],
  ],
  bellows: [NEAR, (play) => struck(given(play, { foe: { burning: LONG - 1 } })), 1, 3],
  wildfire: [
    hall('.PY...Y......Y'),
    (play) => {
      struck(given(play, { foe: { hp: 1, burning: LONG - 1 } }));
      return [namesOf(play, 'burning'), play.enemy('Y2').hp];
    },
    [[], 20],
    [['Y2'], 18],
  ],
  salamander: [
    hall(`.P......${'Y..'.repeat(12)}`),
    (play) => {
      // Fires far off, and then one underfoot.
      given(withDummies(play), { player: { wounds: 1, sheltered: false, safeTicks: 0 } });
      actInTick(play, () => play.state.enemies.forEach((enemy) => setAlight(play.game, enemy)));
      play.state.fires.push({ column: play.place.column, row: play.place.row + 1, age: PLANK.catches });
      return play.wait(5).player.wounds;
    },
    2,
    0,
  ],

  coldSnap: [
    hall('.PY.......Y'),
    (play) => namesOf(withDummies(play).tap('dash').wait(20), 'frozen'),
    [],
    ['Y'],
  ],
  hail: [
    hall('Y....P..Y.'),
    (play) => [dealt(withDummies(play).tap('right').wait(seconds(1))), namesOf(play, 'frozen')],
    [0, []],
    [1, ['Y2']],
  ],
  snowdrift: [
    hall('.P.Y....Y'),
    (play) => [dealt(withDummies(play).hold('jump', 10).wait(50)), namesOf(play, 'frozen')],
    [0, []],
    [1, ['Y']],
  ],
  shatter: [NEAR, (play) => struck(given(play, { foe: { frozen: LONG } })), 1, 5],
  frostbite: [NEAR, (play) => dealt(given(play, { foe: { frozen: LONG } }).wait(seconds(2))), 0, 4],
  splinters: [
    hall('.P..Y..Y..Y.'),
    (play) => {
      actInTick(withDummies(play), () => freeze(play.game, play.enemy('Y2')));
      return play.wait(20).state.enemies.map(({ hp }) => hp);
    },
    [20, 20, 20],
    [17, 20, 17],
  ],

  fireworks: [
    hall('.PYY.'),
    (play) => [airHit(given(play, { chain: { links: 2 } })).enemy('Y2').hp, play.player.wounds],
    [20, 0],
    [17, 0],
  ],
  partingGift: [
    hall('Y.P.......'),
    (play) => [dealt(withDummies(play).tap('dash').wait(seconds(1))), play.player.wounds],
    [0, 0],
    [3, 0],
  ],
  blackPowder: [
    hall('.P...Y.Y'),
    (play) => {
      actInTick(withDummies(play), () => harmlessBlast(play.game, centreOf(play.player.body), 1));
      return [dealt(play), namesOf(play, 'burning')];
    },
    [0, []],
    [1, ['Y']],
  ],

  prospector: [NEAR, (play) => airHit(play).state.run.embers, 0, 2],
  hoard: [NEAR, (play) => struck(given(play, { run: { embers: 100 } })), 1, 2],
  payday: [
    hall('.P...Y..Y.'),
    (play) => dealt(given(withDummies(play), { chain: { links: 5 } }).wait(seconds(2))),
    0,
    10,
  ],
  ransom: [
    HUNTED,
    (play) => [
      wounded(given(play, { player: { wounds: 5 }, run: { embers: 60 } })).player.dead,
      play.state.run.embers,
    ],
    [true, 45],
    [false, 10],
  ],
  warmPurse: [
    NEAR,
    (play) => (
      struck(given(play, { foe: { hp: 1, embers: 1000 }, player: { wounds: 1 } })),
      play.player.wounds
    ),
    1,
    0,
  ],

  patience: [
    NEAR,
    (play) =>
      withDummies(play)
        .tap('attack')
        .wait(seconds(1))
        .tap('attack')
        .wait(seconds(2))
        .tap('attack')
        .eventsOf('hit')
        .map(({ damage }) => damage),
    [1, 1, 1],
    [4, 1, 4],
  ],
};

const trial = (drawing, boons) => adventureFrom(drawing, { boons, enemies: TOUGH });

test.each(CONTENT.boons.kinds)('%s does what it says, and shows that it does', (boon) => {
  const [drawing, act, without, withIt] = TRIALS[boon];
  const plays = [[], [boon]].map((boons) => trial(drawing, boons));
  expect(plays.map(act)).toEqual([without, withIt]);
  expect(plays.map((play) => showings(play, boon).length > 0)).toEqual([false, OFFERED.includes(boon)]);
});

/** Moments that fall just short of setting a boon off. */
const NEAR_MISSES = {
  doubleJump: [NEAR, (play) => play.hold('jump', 20)],
  sunblade: [NEAR, (play) => struck(given(play, { player: { wounds: 1 } }))],
  vigour: [HUNTED, (play) => wounded(given(play, { player: { wounds: 3 } }))],
  riposte: [NEAR, struck],
  crescendo: [NEAR, (play) => struck(given(play, { chain: { links: 2 } }))],
  lifeline: [HUNTED, (play) => (untilLunge(play), given(play, { chain: { links: 2 } }).wait(20))],
  tinder: [NEAR, struck],
  bellows: [NEAR, (play) => struck(given(play, { foe: { frozen: LONG } }))],
  wildfire: [hall('.PY..Y'), (play) => struck(given(play, { foe: { hp: 1 } }))],
  shatter: [NEAR, (play) => struck(given(play, { foe: { burning: LONG - 1 } }))],
  frostbite: [NEAR, (play) => withDummies(play).wait(seconds(1))],
  fireworks: [NEAR, (play) => airHit(given(play, { chain: { links: 1 } }))],
  hoard: [NEAR, (play) => struck(given(play, { run: { embers: 99 } }))],
  payday: [NEAR, (play) => given(withDummies(play), { chain: { links: 2 } }).wait(seconds(2))],
  ransom: [HUNTED, (play) => wounded(given(play, { player: { wounds: 3 }, run: { embers: 60 } }))],
};

test.each(Object.keys(NEAR_MISSES))('%s waits for its moment', (boon) => {
  const [drawing, act] = NEAR_MISSES[boon];
  const play = trial(drawing, [boon]);
  act(play);
  expect(showings(play, boon)).toEqual([]);
});

test('every boon on offer has bursts and a sound, and shares neither with another', () => {
  const { player } = trial(NEAR, []);
  const event = { at: { x: 0, y: 0 }, to: { x: 90, y: 0 } };
  const looks = OFFERED.map((boon) => LOOKS.effects.get(effectNameOf(boon)));
  const bursts = looks.map((look) => look.bursts?.(event, player) ?? []);
  const sounds = looks.map(({ sound = [] }) => sound);
  expect(OFFERED).toHaveLength(37);
  for (const lists of [bursts, sounds]) {
    expect(OFFERED.filter((_, index) => lists[index].length === 0)).toEqual([]);
    expect(new Set(lists.map((list) => JSON.stringify(list))).size).toBe(OFFERED.length);
  }
});

test("an emblem has its family's hue", () => {
  for (const { kind, family } of CONTENT.boons.all)
    expect(LOOKS.boons.get(kind).hue, kind).toBe(FAMILIES[family].hue);
});

test.each([
  ['bubble', {}, { player: { boonTimers: { bubble: 1 } } }],
  ['patience', {}, { player: { boonTimers: { patience: 1 } } }],
  ['lifeline', { chain: { links: 3 } }, { chain: { links: 2 } }],
])('%s is worn only while it is ready', (boon, ...states) => {
  const isWorn = (state) => {
    const put = vi.fn();
    const { game } = given(trial(NEAR, [boon]), state);
    LOOKS.boons.get(boon).wear({ game, sprites: { put }, time: 0 }, { x: 0, y: 0 });
    return put.mock.calls.length > 0;
  };
  expect(states.map(isWorn)).toEqual([true, false]);
});

test('boons combine: a razor dash sets off a chain of powder kegs', () => {
  const play = withDummies(
    adventureFrom(hall('.P..Y.Y.Y.Y.Y....Y'), { boons: ['cuttingDash', 'powderKeg', 'might'] }),
  );
  expect(
    play
      .tap('dash')
      .wait(20)
      .state.enemies.map(({ name }) => name),
  ).toEqual(['Y6']);
});

test('a second wind comes once in a jump', () => {
  const play = adventureFrom(`${'....\n'.repeat(8)}${hall('.P..')}`, { boons: ['doubleJump'] });
  play.hold('jump', 15).tap('jump').hold('jump', 15).tap('jump');
  expect(play.eventsOf('jump')).toHaveLength(2);
});

test.each([
  [['riposte'], 3],
  [['riposte', 'might'], 6],
])("with %j, a shot goes back at three times the player's strength", (boons, damage) => {
  const play = withDummies(adventureFrom(hall('.P....Y.'), { boons, enemies: TOUGH }));
  const { x, y } = play.player.body.center;
  fire(play.game, spit, { x: x + 50, y }, -1, 1);
  expect(dealt(play.tap('attack').wait(30))).toBe(damage);
});
