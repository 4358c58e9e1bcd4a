import { expect, test } from 'vitest';
import { seconds } from '../../src/engine/core/units';
import { hall } from '../adventure/arenas';
import { gameFrom } from '../support/level';

test.each([
  ['an enemy', '.P..H'],
  ['spikes', '.Pxx.'],
])('%s cannot hurt a player who is invincible', (_, floor) => {
  const damage = (isInvincible) => {
    const play = gameFrom(hall(floor));
    play.game.isInvincible = isInvincible;
    return play.hold('right', seconds(10)).state.tally.damageTaken;
  };
  expect(damage(false)).toBeGreaterThan(0);
  expect(damage(true)).toBe(0);
});
