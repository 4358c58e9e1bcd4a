import { expect, test } from 'vitest';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { blocksFrom } from '../support/content';

test('a narrow alley is climbed although the last kick overshoots its rim', () => {
  const routes = findRoutes(
    blocksFrom([
      '........',
      '........',
      '........',
      '........',
      '........',
      '........',
      '###..###',
      '###..###',
      '###..###',
      '###..###',
      '###..###',
      '########',
    ]),
  );
  expect(routes.roundTrips({ column: 3, row: 10 }).size).toBe(routes.spots.length);
});
