import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { DIRECTION_ACTIONS } from '../../src/engine/core/input';
import { keysOf, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { PUZZLE_SOUNDS } from '../../src/games/2048/puzzleSounds';
import { solveLock } from '../../src/games/2048/rules/numberLock';
import { Foley, soundOf } from '../../src/play/foley';
import { adventureFrom, hall, LOCK, vaultAt } from '../adventure/arenas';
import { placeOf } from '../support/level';

/** Gives a function that holds keys, and gives what Foley heard meanwhile. */
function listenTo(play) {
  const foley = new Foley(LOOKS);
  return (keys, ticks) => range(ticks).flatMap(() => foley.follow(play.hold(keys, 1).game));
}

test('running makes five steps a second, and standing or creeping makes none', () => {
  const hear = listenTo(adventureFrom(hall(`.P${'.'.repeat(30)}`)));
  expect(hear([], seconds(1))).toEqual([]);
  expect(hear(['right', 'slow'], seconds(1))).toEqual([]);
  expect(hear('right', seconds(1))).toEqual(Array(5).fill('step'));
});

test('a vault is heard to open, to slide or merge once for each move, and to close', () => {
  const drawing = hall('.Pv.......');
  const hear = listenTo(adventureFrom(drawing, { furnishings: vaultAt(placeOf(drawing, 'v')) }));
  hear([], 30);
  expect(hear('use', 30)).toEqual(['panelOpen']);
  const moves = solveLock(LOCK).map((direction) =>
    [...hear(DIRECTION_ACTIONS[direction], 5), ...hear([], 5)]
      .map((sound) => keysOf(PUZZLE_SOUNDS).find((name) => PUZZLE_SOUNDS[name] === sound))
      .join(),
  );
  expect(moves.filter((sound) => sound !== 'slide' && sound !== 'merge')).toEqual([]);
  expect(moves.at(-1)).toBe('merge');
  expect(hear([], seconds(2))).toEqual(['panelClose']);
});

test("the player's blows and wounds sound different, and an enemy's jumps are not heard", () => {
  const soundsOf = (kind) => ['player', 'purple'].map((who) => soundOf({ kind, who }, LOOKS));
  expect(['hit', 'death', 'jump'].map(soundsOf)).toEqual([
    ['hurt', 'hit'],
    ['die', 'kill'],
    ['jump', null],
  ]);
});

test('a belt is heard from near, and not from afar', () => {
  const belt = { kind: 'belt', column: 12, row: 6, columns: 4, rows: 1, phase: 0, side: 1 };
  const hear = listenTo(adventureFrom(hall('.P..................'), { furnishings: { machines: [belt] } }));
  const { hum } = LOOKS.machines.get('belt');

  expect(hear([], seconds(1))).not.toContain(hum);
  expect(hear('right', seconds(1.3))).toContain(hum);
});
