import { expect, test } from 'vitest';
import { playJourney } from '../../scripts/bench/journeys';
import { seconds } from '../../src/engine/core/units';

// The bench measures these over 60 seeds. Here they are only kept from going badly wrong.
test('a clumsy pilot clears the first world, and is hurt more in a later one', () => {
  const { worlds } = playJourney('sample', 'clumsy', { limit: seconds(5 * 60) });
  expect(worlds.length).toBeGreaterThan(1);
  expect(Math.max(...worlds.slice(1).map(({ damage }) => damage))).toBeGreaterThan(worlds[0].damage);
});

test('a pilot that only mashes the attack key loses', () => {
  expect(playJourney('sample', 'masher').outcome).toBe('lost');
});
