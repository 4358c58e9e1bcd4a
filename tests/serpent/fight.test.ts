import { expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { at, range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { questsOf } from '../../src/engine/simulation/quests';
import { supplyWorld } from '../../src/generation/world/generate';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { LAIR_STAGE, reloaded } from '../support/content';
import { gameFrom } from '../support/level';
import { Fight, lairOf } from './lair';

const lairs = range(5).map((index) => lairOf(`fight ${index}`));

test('the last world leads to the lair, where the one quest is the serpent', () => {
  const play = gameFrom('.PE ###', { mode: 'adventure' });
  play.game.world.stage = LAIR_STAGE - 1;
  play.holdUntil('right', () => play.state.interlude);
  play.wait(seconds(1)).tap('confirm');
  supplyWorld(play.game);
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

test.each(['entrance', 'tell', 'strike', 'open', 'roar', 'dying'])(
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
    const fight = new Fight(lair).holding('strength', 5);
    fight.state.run.lives = 3;
    expect(fight.fly(fight.masher()).state.outcome, lair.world.seed).toBe('lost');
  }
});
