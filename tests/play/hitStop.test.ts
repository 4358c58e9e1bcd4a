import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { seconds } from '../../src/engine/core/units';
import { RESTART_DELAY, woundEnemy, woundPlayer } from '../../src/engine/simulation/damage';
import { hitStopOf } from '../../src/objects/effects/eventEffects';
import { gameFrom } from '../support/level';

const HALL = `
  P..............H
  ################`;

function stopFor({ game, player }, deed) {
  game.events = [];
  deed();
  return hitStopOf(game.events, player, LOOKS);
}

test('a kill holds the game still for longer than a hit', () => {
  const play = gameFrom(HALL, { enemies: { health: 50 } });
  const [hit, kill] = [1, 100].map((damage) =>
    stopFor(play, () => woundEnemy(play.game, play.enemy('H'), damage, 1)),
  );
  expect(hit).toBeGreaterThan(0);
  expect(kill).toBeGreaterThan(hit);
});

test('a dead player is back within a second, whatever else is hit meanwhile', () => {
  const play = gameFrom(HALL);
  const death = stopFor(play, () => woundPlayer(play.game, 100, 1));
  expect(death).toBeGreaterThan(0);
  expect(death + RESTART_DELAY).toBeLessThan(seconds(1));
  expect(stopFor(play, () => woundEnemy(play.game, play.enemy('H'), 100, 1))).toBe(0);
  expect(play.game.events).toContainEqual(expect.objectContaining({ kind: 'death', name: 'H' }));
});
