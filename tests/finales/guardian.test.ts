import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { crumblingBlock } from '../../src/content/devices/crumblingBlock';
import { GIANT_SIZE, giantKind, isHard, movesOf } from '../../src/content/finales/guardian';
import { GUARDIAN_MOVES } from '../../src/content/finales/guardianMoves';
import { cellAt, footOf } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { placeBody } from '../../src/engine/physics/arcade';
import { CYCLE } from '../../src/engine/physics/machines';
import { hitEnemy } from '../../src/engine/simulation/damage';
import { freeze } from '../../src/engine/simulation/elements';
import { sendBack } from '../../src/engine/simulation/player';
import { guardOf, isExitOpen } from '../../src/engine/simulation/quests';
import { reloaded } from '../support/content';
import { Play } from '../support/level';
import { track } from '../support/measure';
import { answersTo, atFinale, onward, playUntil, worldsEndingIn } from './staging';

const WORLDS = worldsEndingIn('guardian', 3, 1);

function awoken(routed = WORLDS[0]) {
  const play = atFinale(routed);
  const giant = guardOf(play.game);
  play.holdUntil(onward(play), () => giant.memory.phase === 0);
  play.game.isInvincible = true;
  return { play, giant };
}

const strike = (play, giant, strength) =>
  hitEnemy(play.game, giant, { strength, side: giant.facing, from: 'everywhere' });

test("it is a giant of one of the world's species, and cannot be hurt while it sleeps", () => {
  for (const routed of WORLDS) {
    const play = atFinale(routed);
    const giant = guardOf(play.game);

    expect(routed.world.enemies.map(({ kind }) => giantKind(kind))).toContain(giant.kind);
    expect([giant.body.width, strike(play, giant, 5)]).toEqual([GIANT_SIZE, false]);
  }
});

test('it makes two of its three moves at first, and all of them in its second phase', () => {
  const { play, giant } = awoken();
  const movesIn = (ticks) =>
    new Set(track(play, [], ticks, () => giant.attack && giant.move).filter((move) => move !== null)).size;

  expect(movesIn(seconds(12))).toBe(2);
  giant.hp = Math.floor(giant.health / 2);
  expect([movesIn(seconds(15)), giant.memory.phase]).toEqual([3, 1]);
});

test('the seeds draw on all nine moves', () => {
  const { play, giant } = awoken();
  const drawn = range(60).map((index) => movesOf(play.game, { ...giant, name: `giant ${index}` }));

  expect(drawn.filter((moves) => new Set(moves).size !== 3)).toEqual([]);
  expect(new Set(drawn.flat()).size).toBeGreaterThanOrEqual(9);
});

test('a hard blow hardens it until it has made its moves, even if they are broken off', () => {
  const { play, giant } = awoken();
  play.wait(1);
  expect(strike(play, giant, Math.ceil(giant.health / 5))).toBe(true);
  expect(strike(play.wait(1), giant, 1)).toBe(false);

  play.holdUntil([], () => {
    giant.attack = null;
    return !isHard(giant);
  });
  expect([play.eventsOf('windUp').length, strike(play, giant, 1)]).toEqual([2, true]);
});

test('neither frost nor a reload softens it', () => {
  const { play, giant } = awoken();
  strike(play.wait(1), giant, Math.ceil(giant.health / 5));
  freeze(play.game, giant);
  const again = new Play(reloaded(play.game)).hold(onward(play), 2);

  expect([
    strike(play, giant, 1),
    guardOf(again.game).memory.phase,
    strike(again, guardOf(again.game), 1),
  ]).toEqual([false, 0, false]);
});

test('a machine that it stands in does not clang on it', () => {
  const play = atFinale(WORLDS[0]);
  const { home } = guardOf(play.game);
  const machines = [{ kind: 'liveWire', ...home, columns: 2, rows: 1, phase: 0, side: 1 }];
  const wired = atFinale({ ...WORLDS[0], world: { ...WORLDS[0].world, machines } });
  sendBack(wired.game, { ...home, column: home.column - 4 * play.game.world.finale.side });
  wired.player.sheltered = true;

  expect([wired.wait(CYCLE).eventsOf('act').length, wired.eventsOf('blocked')]).toEqual([2, []]);
});

test('a crumbling ledge gives way under it', () => {
  const play = atFinale(WORLDS[0]);
  const { body } = guardOf(play.game);
  const ledge = { column: cellAt(body.x) - 1, row: cellAt(body.bottom), columns: 5, rows: 1 };
  play.game.blocks.fill(ledge, crumblingBlock.letter);

  expect(play.wait(seconds(0.7)).eventsOf('crumble')).not.toEqual([]);
});

test('any two devices of a biome can furnish its room', () => {
  for (const { terrain } of CONTENT.biomes.all)
    expect(terrain.stories.filter((story) => !story.furnish).length).toBeLessThan(2);
});

test('frost does not send it sliding out of its room', () => {
  const { play, giant } = awoken();
  const { x } = giant.body;
  freeze(play.game, giant);
  hitEnemy(play.game, giant, { strength: 1, side: giant.facing, force: 'flinging' });

  expect(play.wait(seconds(0.9)).enemy(giant.name).body.x).toBe(x);
});

test('the exit opens when it dies, and its wounds last over a save', () => {
  const play = atFinale(WORLDS[0]);
  const giant = guardOf(play.game);
  playUntil(play, 'grounded', () => giant.hp < giant.health / 2);
  const again = new Play(reloaded(play.game));
  expect([guardOf(again.game).hp, isExitOpen(again.game)]).toEqual([giant.hp, false]);

  playUntil(again, 'grounded', () => again.state.awaitsWorld);
  expect([guardOf(again.game), again.state.awaitsWorld]).toEqual([undefined, true]);
});

test('the autopilot goes to one that cannot come to it', () => {
  const { play, giant } = awoken();
  const { side } = play.game.world.finale;
  const away = footOf({ ...giant.home, column: giant.home.column - 8 * side });
  placeBody(play.player.body, footOf(giant.home));
  const isHurtWhileStuck = () => {
    placeBody(giant.body, away);
    giant.attack = null;
    return giant.hp < giant.health;
  };

  playUntil(play, 'grounded', isHurtWhileStuck, seconds(30));
  expect(giant.hp).toBeLessThan(giant.health);
});

// `npm run bench -- tells` does the same in several rooms.
test.each(GUARDIAN_MOVES)(
  'a $kind hurts one who stands still, and the clumsy pilot can answer it',
  (move) => {
    expect(answersTo(move, WORLDS[0], null, 6)).toBeLessThan(5);
    expect(answersTo(move, WORLDS[0], 'clumsy', 4)).toBeGreaterThanOrEqual(2);
  },
);
