import { describe, expect, test } from 'vitest';
import { at, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { bubbleOf } from '../../src/engine/simulation/chatter';
import type { Speech, Step } from '../../src/engine/world';
import { gameFrom, placeOf } from '../support/level';
import { reply, villageFrom, villagerOf } from './village';

describe('a villager', () => {
  test('patrols from one end of the beat to the other, and no further', () => {
    const drawing = 'P.......<.v.>.. ###############';
    const script = ['<', '>'].map((mark): Step => ({ kind: 'walk', to: placeOf(drawing, mark) }));
    const play = villageFrom(drawing, { script });
    const columns = range(100).map(() => villagerOf(play.wait(6)).safeGround.column);
    expect([Math.min(...columns), Math.max(...columns)]).toEqual([8, 12]);
  });

  test('is run and struck through as if not there', () => {
    const drawing = '.P...v............ ##################';
    const [met, alone] = [villageFrom(drawing, {}), gameFrom(drawing, { mode: 'adventure' })];
    for (const play of [met, alone]) play.hold(['right', 'attack'], seconds(1));
    expect(met.player.body.x).toBe(alone.player.body.x);
    expect(villagerOf(met).safeGround.column).toBe(5);
  });

  test('runs from a fight, and goes back to work after it', () => {
    const play = villageFrom('<....v>P.H. ###########', { script: [{ kind: 'work', ticks: seconds(9) }] });
    play.tap('attack').holdUntil([], () => villagerOf(play).doing === 'cower');
    expect(villagerOf(play).safeGround.column).toBe(0);
    play.state.enemies = [];
    expect(villagerOf(play.wait(seconds(2))).doing).toBe('work');
  });

  test('leads the way over a step, but only as fast as the player follows', () => {
    const drawing = `
      ..........................
      ..........................
      ........................o.
      .Pv..............#########
      ##########################`;
    const goal = placeOf(drawing, 'o');
    const talk: Speech = {
      text: 'Come.',
      replies: [{ text: 'Yes.', favour: { kind: 'lead', place: goal } }],
    };
    const play = reply(villageFrom(drawing, { talk }).tap('use')).wait(seconds(5));
    expect(villagerOf(play).doing).toBe('beckon');
    expect(villagerOf(play).safeGround.column).toBeLessThan(11);
    play.hold('right', seconds(2)).hold(['right', 'jump'], seconds(0.5)).wait(seconds(2));
    expect(villagerOf(play)).toMatchObject({ doing: 'point', safeGround: goal });
  });

  test('who is a captive has no reward to give until the guards are dead', () => {
    const play = villageFrom('.Pv..#H. ########', {
      script: [
        { kind: 'captive', guards: ['H'] },
        { kind: 'rest', ticks: 60 },
      ],
      talk: {
        text: 'Free!',
        replies: [{ text: 'A life.', favour: { kind: 'deal', reward: { kind: 'life', count: 1 } } }],
      },
    });
    expect(play.wait(60).tap('use').state.interlude).toBeNull();
    play.state.enemies = [];
    expect(reply(play.wait(2).tap('use')).state.run.lives).toBe(4);
  });
});

test('neighbours take turns at a chat, once the player is near', () => {
  const drawing = `P${'.'.repeat(20)}v..w. ${'#'.repeat(26)}`;
  const first = at(villageFrom(drawing, {}).game.world.villagers, 0);
  const villagers = [
    { ...first, chat: ['Well?', 'Well.', 'Well!'] },
    { ...first, name: 'Wim', home: placeOf(drawing, 'w') },
  ];
  const play = gameFrom(drawing, { mode: 'adventure', furnishings: { villagers } });
  const listen = () =>
    new Set(
      range(20).flatMap(() =>
        play.wait(seconds(0.5)).state.villagers.flatMap((villager) => {
          const words = bubbleOf(play.game, villager);
          return words ? `${villager.name}: ${words}` : [];
        }),
      ),
    );
  expect([...listen()]).toEqual([]);
  play.holdUntil('right', () => play.place.column === 12);
  expect([...listen()]).toEqual(['Vera: Well?', 'Wim: Well.', 'Vera: Well!']);
});
