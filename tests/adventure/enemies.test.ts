import { expect, test } from 'vitest';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { openGoals } from '../../src/engine/simulation/quests';
import { gameFrom } from '../support/level';
import { adventureFrom, hall } from './arenas';

const against = (kind) => adventureFrom(hall('.......P......Y.......'), { enemies: { kind } }).tap('right');
const until = (play, kind) => play.holdUntil([], () => play.eventsOf(kind).length > 0);

test('a flyer rises, warns for half a second, and swoops at where the player stood', () => {
  const play = against('flyer');
  until(play, 'windUp');
  expect(play.player.body.y - play.enemy('Y').body.y).toBeGreaterThan(BLOCK / 2);
  expect(until(play, 'lunge')).toBeGreaterThanOrEqual(seconds(0.5));
  expect(play.wait(30).state.tally.damageTaken).toBe(1);
});

test('a player who steps away from a swoop is unhurt, and finds the flyer low', () => {
  const play = against('flyer');
  until(play, 'windUp');
  play.wait(seconds(0.25)).holdUntil('left', () => play.enemy('Y').attack.phase === 'recover');
  expect(play.state.tally.damageTaken).toBe(0);
  expect(play.player.body.y - play.wait(15).enemy('Y').body.y).toBeLessThan(BLOCK);
});

test('spit hurts a player who stands, and can be jumped or struck', () => {
  const damageAfter = (answer) => {
    const play = against('shooter');
    until(play, 'shoot');
    play.holdUntil([], () => play.state.shots[0].x - play.player.body.center.x < 1.5 * BLOCK);
    return play.hold(answer, 30).state.tally.damageTaken;
  };
  expect([[], 'jump', 'attack'].map(damageAfter)).toEqual([1, 0, 0]);
});

const DELIVERY = hall('.PD.....G........Z');

test('a green one snatches a delivery, drops it when struck, and never steals again', () => {
  const play = adventureFrom(DELIVERY, { deliver: ['D'], enemies: { health: 9 } })
    .tap('right')
    .tap('use');
  until(play, 'steal');
  expect([play.player.held, openGoals(play.game)]).toMatchObject([null, [{ action: 'fight', name: 'G' }]]);

  play.holdUntil(['right', 'attack'], () => !play.enemy('G').prize);
  expect(openGoals(play.game)).toMatchObject([{ action: 'fetch', name: 'D' }]);
  expect(play.wait(seconds(10)).eventsOf('steal')).toHaveLength(1);
});

test('in Classic green ones only flee', () => {
  const play = gameFrom(DELIVERY, { deliver: ['D'] })
    .tap('right')
    .tap('use')
    .wait(seconds(10));
  expect(play.player.held.name).toBe('D');
});

test.each([
  ['adventure', [1, 2]],
  ['classic', [1, 1]],
])("an elite's blow is a heavy one, in the Adventure only: %s", (mode, costs) => {
  const taken = [false, true].map((elite) => {
    const play = adventureFrom(hall('.P..H..'), { mode, enemies: { elite, strength: 1 } }).tap('right');
    play.holdUntil([], () => play.player.wounds > 0);
    return play.player.wounds;
  });
  expect(taken).toEqual(costs);
});
