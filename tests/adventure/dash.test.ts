import { expect, test } from 'vitest';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { DASH_TICKS } from '../../src/engine/physics/movement';
import { gameFrom } from '../support/level';
import { adventureFrom, hall, withDummies } from './arenas';

const OPEN = hall('.P......................');

test('a dash covers four blocks, level, and only in the Adventure', () => {
  const play = adventureFrom(OPEN).hold('jump', 12);
  const { x, y } = play.player.body;
  play.tap('dash').wait(DASH_TICKS - 1);
  expect([play.player.body.x - x, play.player.body.y]).toEqual([4 * BLOCK, y]);

  const classic = gameFrom(OPEN).tap('dash').wait(DASH_TICKS);
  expect(classic.place.column).toBe(1);
});

test('there is one dash in a jump, and landing gives the next', () => {
  const play = adventureFrom(
    ['.P' + '.'.repeat(30), '##' + '.'.repeat(30), ...Array(16).fill('.'.repeat(32))].join('\n'),
  );
  play.hold('right', 15).tap('dash').wait(seconds(0.6)).tap('dash');
  expect([play.player.grounded, play.eventsOf('dash').length]).toEqual([false, 1]);
  play.holdUntil([], () => play.player.grounded);
  expect(play.tap('dash').eventsOf('dash')).toHaveLength(2);
});

test('a dash passes an enemy that running cannot', () => {
  const tunnel = `
    ##########
    .P.Y......
    ##########`;
  expect(withDummies(adventureFrom(tunnel)).hold('right', 40).place.column).toBeLessThan(3);
  expect(withDummies(adventureFrom(tunnel)).tap('dash').wait(20).place.column).toBeGreaterThan(4);
});

test('a dash goes through a lunge unhurt', () => {
  const lungedAt = (answer) => {
    const play = adventureFrom(hall('.P.......H......')).tap('right');
    play.holdUntil([], () => play.eventsOf('lunge').length > 0);
    return play.tap(answer).wait(20).state.tally.damageTaken;
  };
  expect([lungedAt([]), lungedAt('dash')]).toEqual([1, 0]);
});
