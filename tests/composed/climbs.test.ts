import { expect, test } from 'vitest';
import { Blocks } from '../../src/engine/physics/blocks';
import { findRoutes } from '../../src/engine/routes/routeSearch';

test('a narrow alley is climbed although the last kick overshoots its rim', () => {
  const routes = findRoutes(
    Blocks.fromRows([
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
