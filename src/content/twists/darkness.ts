import { defineTwist } from '../../generation/world/recipes';

/** Its rule is all in what is seen. */
export const darkness = defineTwist({
  kind: 'darkness',
  title: 'Darkness',
  text: 'You see only what is near, and what lanterns light.',
  liking: 5,
});
