import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { handicapsOf } from '../../src/engine/simulation/stats';
import { supplyWorld } from '../../src/generation/world/nextWorld';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { playUntil } from '../finales/staging';
import { LAIR_STAGE, reloaded } from '../support/content';
import { sampleSeed, sharedOrder, sharedWorld } from '../support/sharedWorlds';
import { lostTargets, withRoutes } from '../support/worlds';
import { campAfterWorld, firstCamp, leaveCamp, offersOf } from './staging';

const WORLDS = 14;

/** Goes through worlds that are a few steps long, and gives what each was like. */
function wander(seed, choices) {
  const play = firstCamp(seed, { mode: 'endless' });
  const worlds = choices.map((choice) => {
    const doors = offersOf(play, 'door').length;
    const door = leaveCamp(play, choice);
    const { stage } = play.game.world;
    const handicaps = handicapsOf(play.game, play.state.run, stage).length;
    play.holdUntil('right', () => play.state.awaitsWorld);
    supplyWorld(play.game);
    return {
      ...door,
      doors,
      stage,
      handicaps,
      life: offersOf(play, 'pickup').find(({ price }) => price).price,
    };
  });
  return { play, worlds };
}

test('it goes on by two doors a camp, with no lair, and never to the biome or the twist just left', () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.nat(1), { minLength: WORLDS, maxLength: WORLDS }),
      (number, choices) => {
        const { play, worlds } = wander(`endless${number}`, choices);
        expect(play.state).toMatchObject({ outcome: null, run: { finales: WORLDS } });
        worlds.slice(1).forEach(({ stage, doors, biome, twist }, index) => {
          expect([stage, doors]).toEqual([index + 1, 2]);
          expect([null, worlds[index].biome]).not.toContain(biome);
          expect([null, worlds[index].twist]).not.toContain(twist);
        });
      },
    ),
    { seed: 1, numRuns: 10 },
  );
});

test('it grows harder: a handicap comes on in every second world from the fourth, and prices and guardians grow', () => {
  const { worlds } = wander('harder', Array(WORLDS).fill(0));
  const rising = (values) => [...new Set(values)].sort((a, b) => a - b);

  expect(worlds.map(({ handicaps }) => handicaps)).toEqual([0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 5]);
  for (const values of [
    worlds.map(({ life }) => life),
    range(WORLDS).map((it) => CONTENT.worldStage(it).guardianHealth),
  ])
    expect(values).toEqual(rising(values));
});

test('it remembers only its last few doors, and a reload keeps the rules that have come on', () => {
  const [{ play: early }, { play: late }] = [WORLDS / 2, WORLDS].map((count) =>
    wander('far', Array(count).fill(1)),
  );
  expect(late.state.run.route).toHaveLength(early.state.run.route.length);
  expect(reloaded(late.game).rules).toMatchObject({
    isEndless: true,
    restHeals: false,
    deathTakesBoon: true,
  });
});

test("its worlds are the Adventure's, up to the lair", () => {
  const [endless, adventure] = ['endless', 'adventure'].map((mode) =>
    sharedWorld(sampleSeed(0), mode, LAIR_STAGE - 1),
  );
  expect(endless.world).toEqual(adventure.world);
});

test('the autopilot plays through a fourth world, to the camp before a fifth', () => {
  const play = campAfterWorld(sampleSeed(0), LAIR_STAGE - 1, { mode: 'endless', run: { lives: 9 } });
  leaveCamp(play, 0, sharedOrder);
  expect([play.game.world.stage, play.state.boss]).toEqual([LAIR_STAGE, null]);
  supplyWorld(playUntil(play, 'perfect', () => play.state.awaitsWorld, seconds(600)).game);
  expect(play.game.world.camp.leadsTo).toBe(LAIR_STAGE + 1);
});

test('a twelfth world has no trap, and no target out of reach', () => {
  for (const seed of range(2).map(sampleSeed)) {
    const { world, blocks, routes } = withRoutes(sharedWorld(seed, 'endless', 11));
    expect([...lostTargets(world, routes), ...findTraps(blocks, routes, world.tiles[0].start)]).toEqual([]);
  }
});
