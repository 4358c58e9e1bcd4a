import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { boxOf, centreOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { placeMover, RUN_SPEED } from '../../src/engine/physics/movement';
import { EMBERS, multiplierOf } from '../../src/engine/simulation/chain';
import { scoreOf } from '../../src/engine/simulation/score';
import { hall, withDummies } from '../adventure/arenas';
import { reloaded } from '../support/content';
import { BASES } from '../support/duels';
import { Play } from '../support/level';
import { mash } from '../support/mashing';
import { chainFrom, lanternsOver, takeOff } from './staging';

const floorOf = (columns) => '.P'.padEnd(columns, '.');
const lineOf = (count, options?) => chainFrom(lanternsOver(floorOf(5 * count + 16), count), options);

function ride(play) {
  takeOff(play).holdUntil(['right', 'attack'], () => play.player.grounded);
  return play;
}

/** The player in the air, so many blocks from a lantern or an enemy, which does not act. */
function aloft(mark, across, down, options?) {
  const rows = range(12).map(() => '.'.repeat(12));
  const play = withDummies(
    chainFrom([...rows.with(6, `......${mark}.....`), 'P...........', '############'].join('\n'), {
      kind: 'flies+spits',
      ...options,
    }),
  );
  const { body } = play.player;
  const middle = mark === 'H' ? play.enemy('H').body.center : centreOf(boxOf({ column: 6, row: 6 }));
  placeMover(play.player, { x: middle.x + across * BLOCK, y: middle.y + down * BLOCK + body.halfHeight });
  Object.assign(play.player, { grounded: false, sheltered: false });
  return play;
}

describe('a strike in the air', () => {
  test.each([
    [2, 0],
    [-2, 0],
    [0, -2],
    [0, 2],
    [1.4, 1.4],
  ])('turns to a lantern from %d, %d blocks off, and no further', (across, down) => {
    expect(aloft('o', across, down).tap('attack').state.chain.links).toBe(1);
    expect(aloft('o', across * 1.3, down * 1.3).tap('attack').state.chain.links).toBe(0);
  });

  test.each(BASES)('with the %s lifts three blocks, keeps the speed and gives the dash back', (base) => {
    const play = aloft('o', -2, 0, { base });
    const { body, dash } = play.player;
    Object.assign(dash, { ready: false, cooldown: 20 });
    Object.assign(play.player, { cooldown: 30 }).body.velocity.x = RUN_SPEED;
    const { y } = play.tap(['right', 'attack']).player.body;

    expect([body.velocity.x, dash.ready, dash.cooldown]).toEqual([RUN_SPEED, true, 0]);
    play.holdUntil('right', () => body.velocity.y >= 0);
    expect((y - body.y) / BLOCK).toBeCloseTo(3, 0);
  });

  test('waits a fifth of a second for a target, or for as long as it is held', () => {
    const fall = aloft('o', 0, -5);
    const ticks = fall.holdUntil('attack', () => fall.state.chain.links > 0);
    const pressedEarly = (early) =>
      aloft('o', 0, -5)
        .wait(ticks - 1 - early)
        .tap('attack')
        .wait(early + 5).state.chain.links;
    expect([0, 11, 13].map(pressedEarly)).toEqual([1, 1, 0]);
  });

  test('is not set off by a press that has made its cut on the ground', () => {
    const play = withDummies(chainFrom(hall('.PH#'), { health: 9 }));
    expect(play.tap('attack').hold('jump', 12).eventsOf('hit')).toHaveLength(1);
  });

  test('with down held takes only what lies below', () => {
    expect([-2, 2].map((down) => aloft('o', 0, down).tap(['down', 'attack']).state.chain.links)).toEqual([
      1, 0,
    ]);
  });

  test('never turns to a spiked back', () => {
    const hits = (across, down) =>
      aloft('H', across, down, { kind: 'flies+spits+spikedBack' }).tap('attack').eventsOf('lift').length;
    expect([hits(0, -1.8), hits(-1.8, 0)]).toEqual([0, 1]);
  });
});

test('embers count double from 5 links, triple from 10 and fivefold from 20, and the extra waits for the end', () => {
  const play = ride(lineOf(21));
  const { chain, run } = play.state;
  const extra = EMBERS.lantern * (5 * 1 + 10 * 2 + 2 * 4);

  expect([chain.links, run.embers, chain.extra]).toEqual([21, 21 * EMBERS.lantern, extra]);
  expect(play.wait(seconds(1.4)).state.chain.links).toBe(21);
  expect([play.wait(seconds(0.2)).state.chain.links, run.embers]).toEqual([0, 21 * EMBERS.lantern + extra]);
});

test('a wound ends the chain with its extra unpaid, and so does a reload', () => {
  const play = ride(lineOf(6));
  const again = reloaded(play.game).state;
  play.state.shots.push({
    kind: 'spit',
    size: 14,
    isHostile: true,
    ...play.player.body.center,
    velocity: { x: 1, y: 0 },
    strength: 1,
    ticks: 9,
  });

  for (const { chain, run, lit } of [play.wait(seconds(2)).state, again])
    expect([chain.links, run.embers, lit.length]).toEqual([0, 6 * EMBERS.lantern, 6]);
});

test('a chain of ten heals a point, and a line can be ridden again for its links alone', () => {
  const play = lineOf(10);
  play.player.wounds = 3;
  const { embers } = ride(play).wait(seconds(2)).state.run;
  expect(play.player.wounds).toBe(2);

  ride(play.hold('reset', seconds(1)).wait(1));
  expect([play.state.chain.links, play.wait(seconds(2)).state.run.embers, play.player.wounds]).toEqual([
    10,
    embers,
    2,
  ]);
});

test('a longer chain heals no more', () => {
  const play = lineOf(20);
  play.player.wounds = 3;
  expect([ride(play).state.tally.bestChain, play.player.wounds]).toEqual([20, 2]);
});

test('a creature gives at most three links', () => {
  const play = aloft('H', 0, -1.5, { health: 99 }).hold('attack', seconds(5));
  expect([play.eventsOf('lift').length > 4, play.state.chain.links]).toEqual([true, 3]);
});

test('a dash through a lantern or through an attack is a link', () => {
  expect(aloft('o', -2, 0).tap(['right', 'dash']).wait(9).state.chain.links).toBe(1);

  const play = chainFrom(hall('.P.......H......')).tap('right');
  play.holdUntil([], () => play.eventsOf('lunge').length > 0);
  expect([play.tap('dash').wait(12).state.chain.links, play.player.wounds]).toEqual([1, 0]);
});

test('a death costs a quarter of the embers', () => {
  const play = chainFrom(hall('.Pxx.'));
  play.state.run.embers = 40;
  play.holdUntil('right', () => play.player.dead);
  expect(play.state.run.embers).toBe(30);
});

test('nothing can be farmed: embers, healing and score stop once all in a room is used up', () => {
  const drawing = hall('.c..H...P...H..b.c.').replace(/^(.*\n.*\n.*\n).*/, '$1..o....o....o...o..');
  const [lanterns, crates] = [4, 2];
  const [kinds, properties] = [
    fc.constantFrom(...CONTENT.species.kinds),
    fc.constantFrom(...CONTENT.properties.kinds),
  ];
  let usedUp = 0;

  fc.assert(
    fc.property(
      kinds,
      fc.constantFrom(...BASES),
      properties,
      fc.boolean(),
      (kind, base, property, isImmortal) => {
        let play = chainFrom(drawing, { kind, base, property, ...(isImmortal && { health: 9999 }) });
        const random = stream(kind, base, property);
        const creatures = kind.endsWith('splits') ? 6 : 2;
        const count = { heal: 0 };
        const spell = () => {
          Object.assign(play.state.run, { lives: 99, health: 9999 });
          play.player.wounds = 100;
          for (const { keys, ticks } of mash(random, seconds(8)))
            play.hold([...keys, 'attack', ...(random.chance(0.2) ? ['dash'] : [])], ticks);
          count.heal += play.eventsOf('heal').length;
          play = new Play(reloaded(play.game));
        };
        range(5).forEach(spell);

        const { tally, lit, linksGiven, enemies } = play.state;
        const plain =
          lit.length * EMBERS.lantern +
          (crates - play.state.crates.length) * EMBERS.crate +
          tally.kills * EMBERS.kill;
        const freshLinks = lit.length + Object.values(linksGiven).reduce((sum, it) => sum + it, 0);
        expect(tally.kills).toBeLessThanOrEqual(creatures);
        expect(freshLinks).toBeLessThanOrEqual(lanterns + crates + 3 * creatures);
        expect(count.heal).toBeLessThanOrEqual(freshLinks / 10);
        expect(tally.bestChain).toBeLessThanOrEqual(freshLinks);
        expect(tally.embersEarned).toBeLessThanOrEqual(plain * multiplierOf(tally.bestChain));
        expect(play.state.run.embers).toBeLessThanOrEqual(tally.embersEarned);
        if (
          lit.length < lanterns ||
          enemies.length + play.state.crates.length > 0 ||
          tally.bestChain < lanterns
        )
          return;

        usedUp++;
        const before = [scoreOf(play.state), count.heal];
        spell();
        expect([scoreOf(play.state), count.heal]).toEqual(before);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
  expect(usedUp).toBeGreaterThan(5);
});
