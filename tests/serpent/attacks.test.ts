import { describe, expect, test } from 'vitest';
import { MOVES } from '../../src/content/bosses/serpent/moves';
import { CRUISE_SPEED, FLOOR, PHASES, REST } from '../../src/content/bosses/serpent/serpentState';
import { distance, footOf } from '../../src/engine/core/geometry';
import { at, keysOf } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { CREATURE_SIZE, RUN_SPEED } from '../../src/engine/physics/movement';
import { Fight, lairOf } from './lair';

const REACTION = seconds(0.25);
const RUN_AND_JUMP = ['left', 'right', 'jump'];
const lair = lairOf('attacks');
const { blocks, navMap } = new Fight(lair).game;
/** Both corners, and a sample of the floor and of the platforms. */
const stands = [
  { x: CREATURE_SIZE / 2, y: FLOOR },
  { x: blocks.columns * BLOCK - CREATURE_SIZE / 2, y: FLOOR },
  ...navMap.routes.spots.filter((_, index) => index % 3 === 0).map(footOf),
];

describe.each(keysOf(MOVES))('the %s', (move) => {
  test('shows its whole path for 0.6 s before it can hurt, and keeps to it', () => {
    const fight = new Fight(lair).provoke(move);
    fight.until('tell');
    const shown = structuredClone(fight.serpent.path);
    expect(fight.until('strike', ['right'])).toBe(seconds(0.6));
    expect(fight.player.wounds).toBe(0);
    for (const point of shown.slice(1)) {
      expect(distance(fight.wait(1).serpent.snake.head, point)).toBeLessThan(0.01);
    }
  });

  test('hurts a player who stays put, and leaves its head open on the floor', () => {
    const fight = new Fight(lair).provoke(move);
    fight.until('open');
    expect(fight.player.wounds).toBe(at(PHASES, 0).damage);
    expect(fight.serpent.snake.head.y).toBeCloseTo(REST);
  });

  test('is dodged from anywhere by running and jumping, 250 ms late, in time to strike back', () => {
    for (const feet of stands) {
      const fight = new Fight(lair).provoke(move).standAt(feet);
      const pilot = fight.duellist(REACTION);
      fight.until('tell');
      fight.fly(
        () => [...pilot()].filter((key) => RUN_AND_JUMP.includes(key)),
        () => fight.serpent.act === 'open',
      );
      fight.fly(pilot, () => fight.serpent.act !== 'open');
      expect({ feet, wounds: fight.player.wounds }).toEqual({ feet, wounds: 0 });
      expect(fight.deeds('hurt').length, JSON.stringify(feet)).toBeGreaterThan(0);
    }
  });
});

test('a move that follows another is aimed ahead of a runner', () => {
  const fight = new Fight(lair).provoke('dive');
  fight.serpent.chained = true;
  fight.standAt({ x: 100, y: FLOOR }).until('open', ['right']);
  expect(fight.player.wounds).toBeGreaterThan(0);
});

test('defence takes one point off its blows, and no more', () => {
  const fight = new Fight(lair).holding('defence', 5).provoke('dive');
  fight.serpent.hp = 1;
  fight.until('open');
  expect(fight.player.wounds).toBe(at(PHASES, -1).damage - 1);
});

test('it flies faster than the player runs', () => {
  const fight = new Fight(lair).provoke();
  const before = fight.serpent.snake.head;
  expect(distance(before, fight.wait(1).serpent.snake.head)).toBeCloseTo(CRUISE_SPEED);
  expect(CRUISE_SPEED * seconds(1)).toBeGreaterThan(RUN_SPEED);
});
