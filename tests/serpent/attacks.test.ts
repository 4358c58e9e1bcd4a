import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { SKILLS } from '../../src/autopilot/skill';
import { MOVE_KINDS, nextAttack } from '../../src/content/bosses/serpent/repertoire';
import { SERPENT_SOUNDS } from '../../src/content/bosses/serpent/sounds.look';
import { CRUISE_SPEED, FLOOR, PHASES, REST } from '../../src/content/bosses/serpent/serpentState';
import { distance, footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { CREATURE_SIZE, RUN_SPEED } from '../../src/engine/physics/movement';
import { Fight, lairOf } from './lair';

const REACTION = seconds(0.25);
const RUN_AND_JUMP = ['left', 'right', 'jump'];
/** Its body and its shots all deal heavy blows, and one who stays put is spat at twice. */
const WOUNDS = { spit: 4 };
const lair = lairOf('attacks');
const { blocks, navMap } = new Fight(lair).game;
const lairs = range(16).map((index) => lairOf(`attacks ${index}`));
/** Both corners, and a sample of the floor and of the platforms. */
const stands = [
  { x: CREATURE_SIZE / 2, y: FLOOR },
  { x: blocks.columns * BLOCK - CREATURE_SIZE / 2, y: FLOOR },
  ...navMap.routes.spots.filter((_, index) => index % 3 === 0).map(footOf),
];

describe.each(MOVE_KINDS)('the %s', (move) => {
  test('shows its whole path for 0.6 s or more before it can hurt, and keeps to it', () => {
    const fight = new Fight(lair).provoke(move);
    fight.until('tell');
    expect(fight.deeds(move)).toHaveLength(1);
    const shown = structuredClone(fight.serpent.path);
    expect(fight.until('strike', ['right'])).toBeGreaterThanOrEqual(seconds(0.6));
    expect(fight.player.wounds).toBe(0);
    for (const point of shown.slice(1)) {
      expect(distance(fight.wait(1).serpent.snake.head, point)).toBeLessThan(0.01);
    }
  });

  test('hurts a player who stays put, and leaves its head open on the floor', () => {
    const fight = new Fight(lair).provoke(move);
    fight.until('open');
    expect(fight.player.wounds).toBe(WOUNDS[move] ?? 2);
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

  test('is answered by the clumsy pilot more often than not', () => {
    const unhurt = lairs.filter((it) => {
      const fight = new Fight(it).provoke(move);
      const autopilot = new Autopilot(fight.game, SKILLS.clumsy);
      fight.fly(
        () => autopilot.keys(),
        () => fight.serpent.act === 'open',
      );
      return fight.player.wounds === 0;
    });
    expect(unhurt.length).toBeGreaterThan(lairs.length / 2);
  });
});

test('a spitting head burns whoever stands in it', () => {
  const fight = new Fight(lair).provoke('spit');
  fight.until('strike');
  fight.wait(10).standAt({ x: fight.serpent.snake.head.x, y: FLOOR }).wait(1);
  expect(fight.player.wounds).toBe(2);
});

test('no two tells sound alike', () => {
  expect(new Set(MOVE_KINDS.map((move) => JSON.stringify(SERPENT_SOUNDS[move]))).size).toBe(
    MOVE_KINDS.length,
  );
});

test('the seed picks six of the moves, and their order', () => {
  const picks = lairs.map((it) => new Fight(it).serpent.repertoire);
  expect(picks.map((moves) => new Set(moves).size)).toEqual(lairs.map(() => 6));
  expect(new Set(picks.flat()).size).toBeGreaterThanOrEqual(7);
  expect(new Set(picks.map(String)).size).toBe(lairs.length);
  expect(new Fight(lairOf('attacks 0')).serpent.repertoire).toEqual(picks[0]);
});

test('an attack brings in one new move at most, and begins with it', () => {
  const { repertoire } = new Fight(lair).serpent;
  const met = [];
  PHASES.forEach(({ moves }, phase) => {
    for (const attacks of range(3)) {
      const [first, ...rest] = nextAttack(lair.world, { repertoire, met, phase, attacks }, moves);
      expect(met).toEqual(expect.arrayContaining(rest));
      if (!met.includes(first)) met.push(first);
    }
    expect(met).toEqual(repertoire.slice(0, 2 * (phase + 1)));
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
  fight.until('open');
  expect(fight.player.wounds).toBe(1);
});

test('it flies faster than the player runs', () => {
  const fight = new Fight(lair).provoke();
  const before = fight.serpent.snake.head;
  expect(distance(before, fight.wait(1).serpent.snake.head)).toBeCloseTo(CRUISE_SPEED);
  expect(CRUISE_SPEED * seconds(1)).toBeGreaterThan(RUN_SPEED);
});
