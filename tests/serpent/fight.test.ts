import { expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { LOOKS } from '../../src/content/content.look';
import { at, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { questsOf } from '../../src/engine/simulation/quests';
import { supplyWorld, worldsAhead } from '../../src/generation/world/nextWorld';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { burstsFor } from '../../src/objects/effects/eventEffects';
import { LAIR_STAGE, reloaded } from '../support/content';
import { gameFrom } from '../support/level';
import { flyUntil } from '../support/pilot';
import { BUILDS, fightOut } from './builds';
import { Fight, lairOf } from './lair';

const lairs = range(5).map((index) => lairOf(`fight ${index}`));

test("the last camp's one door leads to the lair, where the one quest is the serpent", () => {
  const play = gameFrom('.PE ###', { mode: 'adventure' });
  play.game.world.stage = LAIR_STAGE - 1;
  play.holdUntil('right', () => play.state.awaitsWorld);
  supplyWorld(play.game);
  expect(worldsAhead(play.game)).toMatchObject([{ stage: LAIR_STAGE }]);
  supplyWorld(flyUntil(play).game);
  expect(play.game.world.exit).toBeUndefined();
  expect(questsOf(play.game)).toMatchObject([{ kind: 'defeat', parts: [{ label: play.state.boss?.name }] }]);
  expect(play.state.boss).not.toBeNull();
});

test('every spot of a lair can be reached and left, those of its potions too', () => {
  for (const lair of lairs) {
    const { blocks, navMap, world } = new Fight(lair).game;
    const { start } = navMap.tile(0);
    expect(findTraps(blocks, navMap.routes, start)).toEqual([]);
    expect(navMap.routes.from([start]).size).toBe(navMap.routes.spots.length);
    expect(world.crates.map(({ place }) => navMap.routes.at(place))).not.toContain(undefined);
  }
  expect(new Set(lairs.map(({ world }) => world.rows.join())).size).toBe(lairs.length);
});

test('standing still at the start is safe', () => {
  const fight = new Fight().wait(seconds(30));
  expect(fight.serpent.act).toBe('wait');
  expect(fight.player.wounds).toBe(0);
});

test('it moves during its entrance, and skipping that leaves it just where watching does', () => {
  const [watched, skipped] = [new Fight().wait(seconds(1)), new Fight().wait(seconds(1))];
  const den = watched.serpent.snake.head;
  expect(watched.wait(seconds(2)).state.interlude?.kind).toBe('cutscene');
  expect(watched.serpent.snake.head).not.toEqual(den);
  watched.until('wait');
  expect(skipped.tap('confirm').until('wait')).toBe(1);
  expect(skipped.serpent).toEqual(watched.serpent);
  expect(skipped.player.sheltered).toBe(true);
});

test.each(['entrance', 'tell', 'strike', 'open', 'swoop', 'unroll', 'soar', 'fall', 'roar', 'dying'])(
  'a game saved in its %s goes on from the same health, to a win',
  (act) => {
    const fight = new Fight(at(lairs, 0));
    const pilot = fight.duellist();
    fight.fly(pilot, () => fight.serpent.act === act && fight.serpent.ticks > 5).wait(1);
    expect(fight.serpent.act).toBe(act);
    const restored = new Fight(fight.routed, reloaded(fight.game));
    const { hp, snake } = fight.serpent;
    expect(restored.serpent).toMatchObject({ hp, act: ['entrance', 'dying'].includes(act) ? act : 'wait' });
    if (act === 'entrance') expect(restored.serpent.snake).toEqual(snake);
    if (hp > 0) expect(restored.serpent.snake.segments).toHaveLength(snake.segments.length);
    expect(restored.fly(restored.duellist()).state).toMatchObject({
      outcome: 'won',
      tally: { kills: 1, deaths: 0 },
    });
  },
);

test('a game saved at any tick of a fight opens with the same health and shells', () => {
  const fight = new Fight(at(lairs, 1)).armed(BUILDS.fine);
  const pilot = fight.duellist();
  const factsOf = ({ boss, tally, loot }) =>
    structuredClone({ hp: boss.hp, embers: tally.embersEarned, loot });
  fight.fly(() => {
    const { state } = reloaded(fight.game);
    expect(factsOf(state), `tick ${state.tick}`).toEqual(factsOf(fight.state));
    if (state.boss.phase === fight.serpent.phase)
      expect(new Set(state.boss.broken)).toEqual(new Set(fight.serpent.broken));
    return pilot();
  });
  expect(fight.state.outcome).toBe('won');
});

test('its scenes last under 11 s in all, and all that happens in a fight can be shown', () => {
  const fight = new Fight(at(lairs, 2));
  const pilot = fight.duellist();
  let watched = 0;
  fight.fly(() => {
    if (fight.state.interlude) watched++;
    return fight.state.interlude ? [] : pilot();
  });
  expect(fight.deeds('sunrise')).toHaveLength(1);
  expect(watched).toBeLessThan(seconds(11));
  expect(fight.eventsOf('death', 'serpent').length).toBeGreaterThan(0);
  for (const event of fight.events)
    expect(() => burstsFor(event, fight.player, LOOKS, fight.game.content)).not.toThrow();
});

test.each([
  ['perfect', true],
  ['grounded', false],
] as const)(
  'the %s pilot wins, and in under half the time with a fine build (it rides: %s)',
  (pilot, rides) => {
    const [poor, fine] = [BUILDS.poor, BUILDS.fine].map((build) => fightOut(at(lairs, 3), build, pilot));
    expect([poor.won, fine.won]).toEqual([true, true]);
    expect(fine.time).toBeLessThan(poor.time / 2);
    expect(poor.flights).toBeGreaterThan(2);
    expect(poor.rides).toBe(rides ? poor.flights : 0);
  },
);

test('the autopilot wins with assorted boons and items', () => {
  for (const lair of lairs) {
    const fight = new Fight(lair).equipped();
    const autopilot = new Autopilot(fight.game);
    fight.fly(() => autopilot.keys());
    expect(fight.state, lair.world.seed).toMatchObject({ outcome: 'won', tally: { deaths: 0 } });
  }
});

test('a pilot that chases the head mashing J, and never dodges, loses', () => {
  for (const lair of lairs) {
    const fight = new Fight(lair);
    fight.state.run.lives = 3;
    expect(fight.fly(fight.masher()).state.outcome, lair.world.seed).toBe('lost');
  }
});
