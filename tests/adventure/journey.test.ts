import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { HANDICAPS } from '../../src/content/handicaps';
import { seconds } from '../../src/engine/core/units';
import { healPlayer, hitPlayer } from '../../src/engine/simulation/damage';
import { createGame, enterWorld } from '../../src/engine/simulation/newGame';
import { healthOf } from '../../src/engine/simulation/stats';
import { Play, worldFrom } from '../support/level';
import { adventureFrom, hall } from './arenas';

test('the exit offers three boons once the quests are done', () => {
  const play = adventureFrom(hall('.P.E..V.')).hold('right', seconds(1));
  expect([play.state.visited.length, play.state.interlude]).toEqual([1, null]);
  play.holdUntil('left', () => play.state.interlude);
  expect(new Set(play.state.interlude.offer).size).toBe(3);
});

test('keys that were meant for the world do not pick a boon', () => {
  const play = adventureFrom(hall('.PE.'));
  play.holdUntil('right', () => play.state.interlude);
  expect(play.tap('attack').hold('attack', seconds(2)).player.boons).toEqual([]);
});

test('the chosen boon, the bag and the held item go on to the next world, and wounds do not', () => {
  const play = adventureFrom(hall('.PS..E.'), { bag: [{ kind: 'bomb', count: 2 }] }).tap('use');
  play.player.wounds = 4;
  play.holdUntil('right', () => play.state.interlude);
  const { offer } = play.state.interlude;
  play.wait(30).tap('right').tap('confirm');

  const { tick } = play.state;
  expect([play.state.awaitsWorld, play.wait(10).state.tick]).toEqual([true, tick]);
  enterWorld(play.game, worldFrom(hall('...P.')));
  expect(play.wait(1).state.tick).toBe(tick + 1);
  expect(play.player).toMatchObject({
    boons: [offer[2]],
    bag: [{ count: 2 }],
    held: { name: 'S' },
    wounds: 0,
  });
});

test('the third death loses the game', () => {
  const play = adventureFrom(hall('.Pxx.'));
  play.holdUntil('right', () => play.state.outcome, seconds(120));
  expect([play.state.outcome, play.state.tally.deaths, play.state.run.lives]).toEqual(['lost', 3, 0]);
});

test('the handicaps stack', () => {
  const measure = (handicap) => {
    const play = new Play(createGame(CONTENT, worldFrom(hall('.P..H.')), 'adventure', handicap)).tap('right');
    play.holdUntil([], () => play.eventsOf('windUp').length > 0);
    const windUp = play.enemy('H').attack.ticks;
    Object.assign(play.player, { wounds: 6, safeTicks: 0 });
    healPlayer(play.game, 4);
    const healed = healthOf(play.game) - 4;
    hitPlayer(play.game, 1, 0);
    return [play.enemy('H').hp, healed, windUp, play.state.run.lives, play.state.tally.damageTaken];
  };
  const [easiest, hardest] = [measure(0), measure(HANDICAPS.length)];
  hardest.forEach((value, index) => expect(value).not.toBe(easiest[index]));
  for (let level = 1; level < HANDICAPS.length; level++) {
    expect(measure(level)).toEqual([...hardest.slice(0, level), ...easiest.slice(level)]);
  }
});
