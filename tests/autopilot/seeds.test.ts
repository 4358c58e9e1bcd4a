import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { playToEnd, type KeyStep } from '../../src/autopilot/playthrough';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { at, keysOf } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { WORLD_MODES } from '../../src/engine/rules';
import { createGame } from '../../src/engine/simulation/newGame';
import { parTicks } from '../../src/engine/simulation/par';
import { isDone, questsOf } from '../../src/engine/simulation/quests';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { runSpeedOf } from '../../src/engine/simulation/stats';
import { generateWorld, supplyWorld } from '../../src/generation/world/generate';
import { Play } from '../support/level';

function replay(game: Game, steps: readonly KeyStep[]): Game {
  const play = new Play(game);
  for (const { keys, ticks } of steps) {
    const actions = keysOf(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action]));
    for (let left = ticks; left > 0; left--) supplyWorld(play.hold(actions, 1).game);
  }
  return game;
}

describe.each(WORLD_MODES)('%s', (mode) => {
  test.each(['pilot1', 'pilot2', 'pilot3'])('%s is won within par, and its keys win it again', (seed) => {
    const world = generateWorld(CONTENT, seed, mode);
    const game = createGame(CONTENT, world, mode);
    const { won, hash, ticks, steps } = playToEnd(game);
    expect(won).toBe(true);
    expect(ticks).toBeLessThan(parTicks(game));
    expect(steps.flatMap(({ keys }) => keys)).not.toContain(DEFAULT_KEYS.reset);
    expect(steps.reduce((total, step) => total + step.ticks, 0)).toBe(ticks);
    expect(hashOf(replay(createGame(CONTENT, world, mode), steps).state)).toBe(hash);
  });

  test('the fastest speed item can be carried all the way', () => {
    const routed = generateWorld(CONTENT, 'pilot4', mode);
    // Without a delivery it never needs its hands.
    const quests = routed.world.quests.filter(({ kind }) => kind !== 'deliver');
    const game = createGame(CONTENT, { ...routed, world: { ...routed.world, quests } }, mode);
    const { player, items } = game.state;
    const usual = runSpeedOf(game);
    player.held = { ...at(items, 0), name: 'Boots', kind: 'speed', bonus: 3 };

    expect(playToEnd(game).won).toBe(true);
    // Each world has a player of its own, and this is the first world's.
    expect(runSpeedOf({ ...game, state: { ...game.state, player } })).toBeCloseTo(1.3 * usual);
  });
});

describe('the Intro', () => {
  const intro = (): Game => createGame(CONTENT, introWorld(), 'intro');

  test('is left only when its three quests are done', () => {
    const game = intro();
    expect(playToEnd(game).won).toBe(true);
    expect(questsOf(game).map(isDone)).toEqual([true, true, true]);
  });

  test('is not touched by choosing keys', () => {
    const play = new Play(intro());
    const autopilot = new Autopilot(play.game);
    while (!play.state.outcome && play.state.tick < seconds(60)) {
      const before = hashOf(play.state);
      const keys = autopilot.keys();
      expect(hashOf(play.state)).toBe(before);
      play.hold([...keys], 1);
    }
    expect(play.state.outcome).toBe('won');
  });

  test('can be taken over in the middle of a jump', () => {
    const midJump = (): Game => new Play(intro()).hold('right', 30).hold(['right', 'jump'], 10).game;
    expect(midJump().state.player.grounded).toBe(false);
    const { won, hash, steps } = playToEnd(midJump());
    expect(won).toBe(true);
    expect(hashOf(replay(midJump(), steps).state)).toBe(hash);
  });
});
