import { range } from '../../engine/core/lists';
import { defineTwist } from '../../generation/world/recipes';

const BROOD = 3;
const HEALTH = 2;

export const swarms = defineTwist({
  kind: 'swarms',
  title: 'Swarms',
  text: 'The creatures are small, and come in threes.',
  liking: 5,
  populate({ enemies, sites, namer }) {
    const broods = enemies.flatMap((plan) =>
      plan.elite
        ? plan
        : range(BROOD).map((index) => ({
            ...plan,
            ...(index > 0 && { name: namer.next(), home: sites.takeNear(plan.home) }),
            health: HEALTH,
            isSmall: true,
          })),
    );
    enemies.splice(0, Infinity, ...broods);
  },
});
