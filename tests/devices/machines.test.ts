import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { LOOKS } from '../../src/content/content.look';
import { CLOUD } from '../../src/content/devices/cloud';
import { boxAround, distance, footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { feetOf, placeBody } from '../../src/engine/physics/arcade';
import { CYCLE, Machine } from '../../src/engine/physics/machines';
import { newBomb } from '../../src/engine/simulation/explosives';
import { hall, withDummies } from '../adventure/arenas';
import { reloaded } from '../support/content';
import { gameFrom, Play } from '../support/level';
import { expectBetween, riseOf, track } from '../support/measure';

const ROOM = hall('.P......................');
const FLOOR = 7;

/** A machine whose track stands on the hall's floor, or so many blocks above it. */
function machineAt(kind, column, columns, rows, { above = 0, phase = 0, side = 1 } = {}) {
  return { kind, column, row: FLOOR - above - rows, columns, rows, phase, side };
}

function among(machines, drawing = ROOM, options = {}) {
  const play = gameFrom(drawing, { mode: 'adventure', furnishings: { machines }, ...options });
  Object.assign(play.player, { sheltered: false, safeTicks: 0 });
  return play;
}

/** Stands a body on the first machine's platform. */
function board(play, { body }) {
  const { x, y, width } = play.game.blocks.machines[0].boxAt(play.state.clock);
  placeBody(body, { x: x + width / 2, y });
}

describe.each(CONTENT.machines.all)('the $kind', (type) => {
  test('repeats within the cycle', () => {
    expect(CYCLE % type.period).toBe(0);
  });

  test('keeps to its track', () => {
    const machine = new Machine(machineAt(type.kind, 4, 9, 5), type);
    const outside = range(type.period).filter((phase) => {
      const box = machine.boxIn(phase);
      return (
        box &&
        JSON.stringify(
          boxAround(
            [machine.track, box].flatMap(({ x, y, width, height }) => [
              { x, y },
              { x: x + width, y: y + height },
            ]),
          ),
        ) !== JSON.stringify(machine.track)
      );
    });
    expect(outside).toEqual([]);
  });
});

test.each(CONTENT.machines.all.filter(({ cues }) => cues?.warn))(
  'the $kind warns at least a third of a second before it acts, and both are heard',
  ({ kind, cues }) => {
    const { acts } = LOOKS.machines.get(kind);
    expect(cues.act[0] - cues.warn[0]).toBeGreaterThanOrEqual(seconds(1 / 3));
    expect([acts.warn.sound, (acts.act ?? acts.launch).sound]).not.toContain(undefined);
  },
);

test('every machine has a sound', () => {
  const isSilent = ({ hum, acts = {} }) => !hum && Object.values(acts).every(({ sound }) => !sound);

  expect(LOOKS.machines.all.filter(isSilent)).toEqual([]);
});

test('there are at least 15 devices, and each biome has two that no other has', () => {
  const kindsIn = (biome) => biome.terrain.stories.map(({ kind }) => kind);
  const all = CONTENT.biomes.all.flatMap(kindsIn);

  expect(new Set(all).size).toBeGreaterThanOrEqual(15);
  for (const biome of CONTENT.biomes.all)
    expect(
      kindsIn(biome).filter(
        (kind) => CONTENT.machines.kinds.includes(kind) && all.indexOf(kind) === all.lastIndexOf(kind),
      ).length,
    ).toBeGreaterThanOrEqual(2);
});

describe.each([machineAt('cableLift', 8, 3, 5), machineAt('ropeSwing', 8, 9, 1, { above: 2 })])(
  'a $kind',
  (plan) => {
    test('carries the player without a tremor', () => {
      const play = among([plan]);
      const [machine] = play.game.blocks.machines;
      board(play, play.player);
      play.wait(1);
      const offsets = track(play, [], 2 * CYCLE, () => {
        const { x, y } = machine.boxAt(play.state.clock);
        return `${play.player.body.x - x} ${play.player.body.bottom - y} ${play.player.grounded}`;
      });

      expect([...new Set(offsets)]).toEqual([expect.stringMatching(/ 0 true$/)]);
    });

    test('carries a barrel and a parcel too', () => {
      const play = among([plan], hall('.P..S...................'));
      play.state.bombs = [newBomb(play.game, 'barrel', { x: 0, y: 0 })];
      const things = [play.item('S'), play.state.bombs[0]];
      for (const thing of things) board(play, thing);
      const before = things.map(({ body }) => feetOf(body));
      play.wait(CYCLE / 2);

      things.forEach(({ body }, index) => {
        expect(body.bottom).toBe(play.game.blocks.machines[0].boxAt(play.state.clock).y);
        expect(distance(feetOf(body), before[index])).toBeGreaterThan(3 * BLOCK);
      });
    });
  },
);

test('a jump from a swing keeps its speed, and one from a rising lift goes higher', () => {
  const jumpFrom = (plan) => {
    const play = among([plan], [...Array(6).fill('.'.repeat(24)), ROOM].join('\n'));
    board(play, play.player);
    play.wait(CYCLE / 4);
    const { x } = play.player.body;
    return { rise: riseOf(play, 'jump', 24), across: (play.player.body.x - x) / BLOCK };
  };
  const [swung, lifted] = [
    machineAt('ropeSwing', 8, 9, 1, { above: -4 }),
    machineAt('cableLift', 8, 3, 5, { above: -6 }),
  ].map(jumpFrom);

  expect(swung.across).toBeGreaterThan(2);
  expect(lifted.rise).toBeGreaterThan(swung.rise + 0.8);
});

test('a lift that would press the player into the roof goes on without them', () => {
  const play = among(
    [machineAt('cableLift', 8, 3, 5)],
    ROOM.split('\n').with(2, '........###.............').join('\n'),
  );
  board(play, play.player);
  const tops = track(play, [], CYCLE, () => play.player.body.y);

  expect(Math.min(...tops)).toBeGreaterThanOrEqual(3 * BLOCK);
  expect(Math.min(...tops)).toBeLessThan(3.3 * BLOCK);
  expect(play.state.tally.damageTaken).toBe(0);
});

test.each([
  ['belt', 1],
  ['gust', 5],
])('a %s moves the player, a creature and a barrel alike', (kind, rows) => {
  const play = withDummies(among([machineAt(kind, 0, 24, rows)], hall('.P...H..................')));
  play.state.bombs = [newBomb(play.game, 'barrel', footOf({ column: 9, row: 6 }))];
  const bodies = [play.player, play.enemy('H'), play.state.bombs[0]].map(({ body }) => body);
  const before = bodies.map(({ x }) => x);
  play.wait(seconds(1));
  const moved = bodies.map(({ x }, index) => (x - before[index]) / BLOCK);

  for (const blocks of moved) expectBetween(blocks, Math.max(4, moved[0] - 0.2), moved[0] + 0.2);
});

test.each(['bounceCap', 'steamVent', 'cannon', 'updraft'])(
  'a %s throws up the player, a creature, a barrel and an item',
  (kind) => {
    const machines = [1, 5, 9, 13].map((column) => machineAt(kind, column, 1, kind === 'updraft' ? 5 : 1));
    const play = withDummies(among(machines, hall('.P...H.......S..........')));
    play.state.bombs = [newBomb(play.game, 'barrel', footOf({ column: 9, row: 6 }))];
    const bodies = [play.player, play.enemy('H'), play.state.bombs[0], play.item('S')].map(
      ({ body }) => body,
    );
    const path = track(play, [], seconds(1.5), () => bodies.map(({ bottom }) => FLOOR - bottom / BLOCK));

    for (const index of range(4))
      expect(Math.max(...path.map((heights) => heights[index]))).toBeGreaterThan(3.5);
  },
);

test.each(CONTENT.machines.all.filter(({ damage }) => damage))(
  'a $kind hurts the player and a creature',
  ({ kind, damage }) => {
    const [columns, rows] = kind === 'boulder' ? [3, 2] : [1, 4];
    const play = withDummies(
      among(
        [1, 4].map((column) => machineAt(kind, column, columns, rows)),
        hall('.P..H...................'),
        { enemies: { health: 20 } },
      ),
    );
    const wounded = () => ['player', 'purple'].map((who) => play.eventsOf('hit', who)[0]);
    play.holdUntil([], () => wounded().every(Boolean), CYCLE);

    expect(wounded()[0]).toMatchObject({ damage, by: play.game.blocks.machines[0].name });
  },
);

test('an icicle hangs until the player comes near, and grows again', () => {
  const play = among([machineAt('icicle', 12, 1, 6)]).wait(CYCLE);
  expect(play.eventsOf('warn')).toEqual([]);

  play.holdUntil('right', () => play.eventsOf('warn').length > 0);
  expectBetween(12 - play.place.column, 4, 6);
  expect(play.hold('left', CYCLE + 1).state).toMatchObject({ sprung: {}, tally: { damageTaken: 0 } });
});

test('a cloud bears the player until it goes', () => {
  const play = among([machineAt('cloud', 8, 3, 1, { above: 2 })]);
  board(play, play.player);

  expect(play.wait(CLOUD.gone - 1).place.row).toBe(3);
  expect(play.wait(seconds(0.6)).place.row).toBe(6);
});

test('machines and a flight from a cannon go on over a save', () => {
  const play = among([machineAt('cannon', 1, 1, 1)]);
  play.holdUntil([], () => !play.player.grounded);
  const again = new Play(reloaded(play.wait(5).game));

  expect(again.wait(seconds(1)).place).toEqual(play.wait(seconds(1)).place);
  expect([again.state.clock, again.place.column > 6]).toEqual([play.state.clock, true]);
});
