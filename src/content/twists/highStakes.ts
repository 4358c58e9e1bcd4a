import { defineTwist } from '../../generation/world/recipes';

export const highStakes = defineTwist({
  kind: 'highStakes',
  title: 'High stakes',
  text: 'Embers count double, and every blow is a heavy one.',
  liking: 5,
  modifies: { embers: (count) => 2 * count, wound: (points) => Math.max(2, points) },
});
