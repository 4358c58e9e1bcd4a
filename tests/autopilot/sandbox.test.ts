import { expect, test } from 'vitest';
import { Sandbox } from '../../src/autopilot/sandbox';
import { keysDownIn } from '../../src/autopilot/virtualKeys';
import { CONTENT } from '../../src/content/content';
import { hall } from '../adventure/arenas';
import { levelUnder } from '../run/staging';

test('a kill while the creatures are hurried is answered once', () => {
  const play = levelUnder({ twist: 'volatile' }, hall('.P......Y.')).wait(2);
  Object.assign(play.enemy('Y'), { hp: 1, burning: 1 });
  const { state } = new Sandbox(play.game, keysDownIn(new Set())).hurry(15).game;
  expect([state.tally.kills, state.run.embers, state.bombs.length]).toEqual([1, 1, 1]);
});

test("no creature's memory nests, so a copy shares none of it", () => {
  const values = CONTENT.enemies.all.flatMap(({ memory }) => Object.values(memory?.() ?? {}));
  expect(new Set(values.map((value) => typeof value))).toEqual(new Set(['number', 'boolean']));
});
