import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../scripts/rehearsal';
import { Autopilot } from '../../src/autopilot/autopilot';
import { playToEnd, type KeyStep } from '../../src/autopilot/playthrough';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { keysOf } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { createGame } from '../../src/engine/simulation/newGame';
import { parTicks } from '../../src/engine/simulation/par';
import { newItem } from '../../src/engine/simulation/spawning';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { runSpeedOf } from '../../src/engine/simulation/stats';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { ADVENTURE_WORLDS } from '../support/content';
import { Play } from '../support/level';
import { flyToEnd } from '../support/pilot';
import { sampleSeed, sharedOrder, sharedWorld } from '../support/sharedWorlds';

function replay(game: Game, steps: readonly KeyStep[]): Game {
  const play = new Play(game);
  for (const { keys, ticks } of steps) {
    const actions = keysOf(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action]));
    for (let left = ticks; left > 0; left--) supplyWorld(play.hold(actions, 1).game, sharedOrder);
  }
  return game;
}

test.each([
  ...['pilot1', 'pilot2', 'pilot3'].map((seed) => ({ mode: 'classic', seed })),
  ...CONTENT.heroes.kinds.map((hero, index) => ({ mode: 'adventure', seed: sampleSeed(index), hero })),
])('$mode $seed is won within par, and its keys win it again', ({ mode, seed, hero }) => {
  const rehearsal = Rehearsal.of({ seed, mode, hero });
  rehearsal.autopilotFor(seconds(40 * 60));
  const { game, hash } = rehearsal;
  const [{ outcome, tick: ticks }, steps] = [game.state, rehearsal.takeSteps()];
  expect(outcome).toBe('won');
  expect(ticks).toBeLessThan(parTicks(game));
  expect(steps.flatMap(({ keys }) => keys)).not.toContain(DEFAULT_KEYS.reset);
  expect(steps.reduce((total, step) => total + step.ticks, 0)).toBe(ticks);
  expect(hashOf(replay(Rehearsal.of({ seed, mode, hero }).game, steps).state)).toBe(hash);
});

test.each([
  ['classic', 0],
  ['adventure', ADVENTURE_WORLDS - 1],
])('the fastest speed item can be carried to the end of %s', (mode, stage) => {
  const routed = sharedWorld(sampleSeed(0), mode, stage);
  // Without a delivery it never needs its hands.
  const quests = routed.world.quests.filter(({ kind }) => kind !== 'deliver');
  const game = createGame(CONTENT, { ...routed, world: { ...routed.world, quests } }, mode);
  const { player } = game.state;
  const usual = runSpeedOf(game);
  player.held = newItem(game, { name: 'Boots', kind: 'speed', bonus: 3, home: player.safeGround });

  expect(flyToEnd(game)).toBe('won');
  // Each world has a player of its own, and this is the first one.
  expect(runSpeedOf({ ...game, state: { ...game.state, player } })).toBeCloseTo(1.3 * usual);
});

describe('the Intro', () => {
  const intro = (): Game => createGame(CONTENT, introWorld(), 'intro');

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

test('it presses on over a vent whose landing a burrower keeps under fire', () => {
  const rehearsal = Rehearsal.of({ seed: 'avocet104', mode: 'adventure' });
  expect(rehearsal.autopilotUntil(({ state }) => state.run.finales > 0, seconds(200))).toBe(true);
});
