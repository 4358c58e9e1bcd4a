import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { offerBoons } from '../../src/engine/simulation/interludes';
import { enterWorld } from '../../src/engine/simulation/newGame';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { worldFrom } from '../support/level';
import { adventureFrom, hall } from './arenas';

test('the exit leads to a camp once the quests are done', () => {
  const play = adventureFrom(hall('.P.E..V.')).hold('right', seconds(1));
  expect([play.state.visited.length, play.state.awaitsWorld]).toEqual([1, false]);
  play.holdUntil('left', () => play.state.awaitsWorld);
  supplyWorld(play.game);
  expect(play.game.world.camp.leadsTo).toBe(1);
});

test('a choice of boons is made on purpose: not by keys that were meant for the world, nor by the attack key', () => {
  const play = adventureFrom(hall('.P..'));
  offerBoons(play.game, 'room');
  const { offer } = play.state.interlude;
  play.tap('use').tap('confirm');
  for (let presses = 0; presses < 30; presses++) play.tap('attack').wait(3);
  expect([new Set(offer).size, play.player.boons]).toEqual([3, []]);
  expect(play.tap('right').tap('confirm').player.boons).toEqual([offer[2]]);
});

test('the weapon, the boons, the bag, the embers and the held item go on to the next world, and wounds do not', () => {
  const play = adventureFrom(hall('.PS..E.'), { boons: ['might'], bag: [{ kind: 'bomb', count: 2 }] });
  const weapon = { base: 'whip', property: 'burning', name: 'Lash' };
  Object.assign(play.tap('use').player, { wounds: 4, weapon });
  play.state.run.embers = 77;
  play.holdUntil('right', () => play.state.awaitsWorld);

  const { tick } = play.state;
  expect(play.wait(10).state.tick).toBe(tick);
  supplyWorld(play.game);
  enterWorld(play.game, worldFrom(hall('...P.')));
  expect(play.wait(1).state).toMatchObject({ tick: tick + 1, run: { embers: 77 } });
  expect(play.player).toMatchObject({
    weapon,
    boons: ['might'],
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
