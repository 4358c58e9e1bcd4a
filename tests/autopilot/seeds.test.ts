import { describe, expect, test } from 'vitest';
import { Rehearsal } from '../../scripts/rehearsal';
import { Autopilot } from '../../src/autopilot/autopilot';
import { playToEnd, type KeyStep } from '../../src/autopilot/playthrough';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { overlaps } from '../../src/engine/core/geometry';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { keysOf, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import type { Game } from '../../src/engine/definitions';
import { createGame } from '../../src/engine/simulation/newGame';
import { parTicks } from '../../src/engine/simulation/par';
import { newItem } from '../../src/engine/simulation/spawning';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { runSpeedOf } from '../../src/engine/simulation/stats';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { Camera } from '../../src/objects/camera';
import { tilesIn } from '../../src/objects/cutsceneCamera';
import { ADVENTURE_WORLDS } from '../support/content';
import { Play } from '../support/level';
import { flyToEnd } from '../support/pilot';
import { sampleSeed, sharedOrder, sharedWorld } from '../support/sharedWorlds';

function replay(game: Game, steps: readonly KeyStep[], afterTick = () => {}): Game {
  const play = new Play(game);
  for (const { keys, ticks } of steps) {
    const actions = keysOf(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action]));
    for (let left = ticks; left > 0; left--) {
      supplyWorld(play.hold(actions, 1).game, sharedOrder);
      afterTick();
    }
  }
  return game;
}

/** Follows a game through its composed worlds, and notes whenever a sleeping tile is in view or the player is not. */
function filming(game: Game) {
  const faults = new Set();
  let [world, camera] = [];
  const look = () => {
    if (game.world !== world) [world, camera] = [game.world, new Camera(game)];
    if (!world.finale) return;
    camera.tick();
    const { loadedTiles, player, tick } = game.state;
    const view = camera.view(1);
    if (tilesIn(game, view).some((index) => !loadedTiles.includes(index)))
      faults.add(`asleep at tick ${tick}`);
    if (!overlaps(view, player.body)) faults.add(`unseen at tick ${tick}`);
  };
  return { faults, look };
}

const ADVENTURES = CONTENT.heroes.kinds.map((hero, index) => ({
  mode: 'adventure',
  seed: sampleSeed(index),
  hero,
}));

test('the Adventures below come to every biome', () => {
  const biomes = ADVENTURES.flatMap(({ seed }) =>
    range(ADVENTURE_WORLDS).map((stage) => itineraryOf(CONTENT, seed, stage).biome.kind),
  );
  expect(new Set(biomes)).toEqual(new Set(CONTENT.biomes.kinds));
});

test.each([...['pilot1', 'pilot2', 'pilot3'].map((seed) => ({ mode: 'classic', seed })), ...ADVENTURES])(
  '$mode $seed is won within par, and its keys win it again',
  ({ mode, seed, hero }) => {
    const rehearsal = Rehearsal.of({ seed, mode, hero });
    rehearsal.autopilotFor(seconds(40 * 60));
    const { game, hash } = rehearsal;
    const [{ outcome, tick: ticks }, steps] = [game.state, rehearsal.takeSteps()];
    expect(outcome).toBe('won');
    expect(ticks).toBeLessThan(parTicks(game));
    expect(steps.flatMap(({ keys }) => keys)).not.toContain(DEFAULT_KEYS.reset);
    expect(steps.reduce((total, step) => total + step.ticks, 0)).toBe(ticks);

    const again = Rehearsal.of({ seed, mode, hero }).game;
    const { faults, look } = filming(again);
    expect(hashOf(replay(again, steps, look).state)).toBe(hash);
    expect([...faults]).toEqual([]);
  },
);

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
