import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { hashOf } from '../../src/engine/simulation/stateHash';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { LAIR_STAGE, reloaded } from '../support/content';
import { BASES } from '../support/duels';
import { Play } from '../support/level';
import { mash } from '../support/mashing';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

/** More runs than usual bring new worlds too. */
const seeds = fc.nat(process.env.MISCHIEF_RUNS ? undefined : 19).map(sampleSeed);

const DELIVERY = range(100)
  .map(sampleSeed)
  .find((seed) => itineraryOf(CONTENT, seed, 0).goal.kind === 'deliver');

/** A game with more lives, gear and boons than any player has, so that mischief never runs out. */
function spoiltGame(seed, stage) {
  const play = new Play(createGame(CONTENT, sharedWorld(seed, 'adventure', stage), 'adventure'));
  play.state.run.lives = 99;
  play.player.bag = [
    { kind: 'bomb', count: 500 },
    { kind: 'blaster', count: 500 },
  ];
  const property = stream(seed, 'property').pick(['burning', 'freezing', 'gusting']);
  play.player.weapon = { base: stream(seed, 'base').pick(BASES), property, name: 'Mischief' };
  play.player.boons = stream(seed, 'boons').shuffled(CONTENT.boons.kinds).slice(0, 4);
  return play;
}

function* wildKeys(random, ticks) {
  for (const step of mash(random, ticks)) {
    const extras = ['useGear', 'use', 'dash', 'nextGear'].filter(() => random.chance(0.3));
    yield { keys: [...step.keys, ...extras], ticks: step.ticks };
  }
}

function pilot(play, ticks) {
  const autopilot = new Autopilot(play.game);
  for (let left = ticks; left > 0 && !play.state.awaitsWorld; left--) play.hold([...autopilot.keys()], 1);
}

test('fire, frost, bombs, levers and dropped items, used at random, never leave a world that cannot be finished', () => {
  const seen = new Set();
  fc.assert(
    fc.property(seeds, fc.nat(LAIR_STAGE - 1), (seed, stage) => {
      const play = spoiltGame(seed, stage);
      const random = stream(seed, 'mischief');
      // Any parcel is in hand from the start, to be dropped wherever the mischief leads.
      play.player.held = play.state.items[0] ?? null;
      play.state.items = play.state.items.slice(1);
      // The autopilot carries the mischief through the whole world.
      for (let match = 0; match < 14 && !play.state.awaitsWorld; match++) {
        pilot(play, random.int(seconds(1), seconds(4)));
        for (const { keys, ticks } of wildKeys(random, seconds(4))) play.hold(keys, ticks);
      }
      pilot(play, seconds(600));
      for (const { kind } of play.events) seen.add(kind);
      expect(play.state.awaitsWorld).toBe(true);
    }),
    {
      seed: 1,
      numRuns: Number(process.env.MISCHIEF_RUNS ?? 8),
      endOnFailure: true,
      examples: [[DELIVERY, 0]],
    },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(['blast', 'ignite', 'freeze', 'secret', 'switch', 'putDown', 'throw']),
  );
});

test('a game saved at any tick comes back whole, and every reload of it plays alike for 1,000 ticks', () => {
  fc.assert(
    fc.property(
      seeds,
      fc.nat(LAIR_STAGE),
      fc.nat(seconds(30)),
      fc.nat(seconds(3)),
      (seed, stage, piloted, mashed) => {
        const original = spoiltGame(seed, stage);
        pilot(original, piloted);
        for (const { keys, ticks } of wildKeys(stream(seed, 'before'), mashed)) original.hold(keys, ticks);
        original.wait(1);

        if (original.state.outcome) return;

        const [loaded, again] = [new Play(reloaded(original.game)), new Play(reloaded(original.game))];
        expect(suspend(loaded.game, 'adventure')).toEqual(suspend(original.game, 'adventure'));
        for (const { keys, ticks } of wildKeys(stream(seed, 'after'), 1000)) {
          for (const play of [loaded, again]) play.hold(keys, ticks);
        }
        expect(hashOf(again.state)).toBe(hashOf(loaded.state));
      },
    ),
    { seed: 2, numRuns: Number(process.env.MISCHIEF_RUNS ?? 12), endOnFailure: true },
  );
});
