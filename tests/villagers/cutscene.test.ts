import { describe, expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import {
  playCutscene,
  SETTLE_TICKS,
  shotsLeft,
  ticksToNextShot,
} from '../../src/engine/simulation/interludes';
import type { Cutscene, Trigger } from '../../src/engine/world';
import { gameFrom, placeOf, type Play } from '../support/level';

const SCENE: Cutscene = {
  shots: [
    { ticks: 60, caption: 'one' },
    { look: { x: 500, y: 80 }, ticks: 40, caption: 'two' },
  ],
};

function screened(drawing = '.P......H. ##########') {
  const play = gameFrom(drawing, { mode: 'adventure' }).hold('right', 2);
  playCutscene(play.game, SCENE);
  return play;
}

function sprung(drawing: string, whenCalm: boolean) {
  const area = { column: placeOf(drawing, 't').column, row: 0, columns: 1, rows: 9 };
  const trigger: Trigger = {
    by: 'area',
    area,
    script: [{ after: 0, deed: { kind: 'scene', cutscene: SCENE, whenCalm } }],
  };
  return gameFrom(drawing, { mode: 'adventure', furnishings: { triggers: [trigger] } });
}

function showing({ state: { interlude } }: Play) {
  return interlude?.kind === 'cutscene'
    ? [shotsLeft(interlude)[0]?.caption, ticksToNextShot(interlude)]
    : null;
}

describe('a cut-scene', () => {
  test('runs its shots in turn, to the tick', () => {
    const play = screened();
    expect([59, 1, 39, 1].map((ticks) => showing(play.wait(ticks)))).toEqual([
      ['one', 1],
      ['two', 40],
      ['two', 1],
      null,
    ]);
  });

  test('holds the world still, and leaves the player safe for a moment', () => {
    const play = screened();
    const positions = () => [play.player.body.x, play.enemy('H').body.x];
    const before = positions();
    play.hold('right', 100);
    expect(positions()).toEqual(before);
    expect(play.player.safeTicks).toBe(seconds(1));
  });

  test.each(['confirm', 'use', 'attack'] as const)(
    'is skipped by %s, but not by a press meant for the world',
    (key) => {
      const play = screened();
      expect(showing(play.tap(key))).not.toBeNull();
      expect(showing(play.wait(SETTLE_TICKS).tap(key))).toBeNull();
    },
  );

  test('waits for the one before it', () => {
    const play = screened();
    playCutscene(play.game, { shots: [{ ticks: 10, caption: 'three' }] });
    expect(showing(play.wait(99))).toEqual(['two', 1]);
    expect(showing(play.wait(2))).toEqual(['three', 10]);
  });

  test('that is sprung in mid-air starts on landing', () => {
    const play = sprung(`${'............ '.repeat(5)} .P.t........ ############`, false);
    play.holdUntil(['right', 'jump'], () => play.state.triggersFired[0]);
    expect(play.holdUntil([], () => play.state.interlude)).toBeGreaterThan(10);
    expect(play.player.grounded).toBe(true);
  });

  test('that wants calm waits until no enemy sees the player', () => {
    const play = sprung('.P.t..#.Y. ##########', true).hold('right', seconds(2));
    expect([play.state.triggersFired[0], showing(play)]).toEqual([true, null]);
    play.state.enemies = [];
    expect(showing(play.wait(1))).toEqual(['one', 60]);
  });
});
