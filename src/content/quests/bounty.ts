import { planEnemy } from '../../generation/world/enemyPlacement';
import { defineQuest } from '../../generation/world/recipes';
import { defeat } from './defeat';

/** An errand: an elite that is put on a battleground for the purpose. */
export const bounty = defineQuest({
  kind: 'bounty',
  subjects: ['enemies'],
  wording: () => ({ before: 'See off ', after: '' }),
  parts: (game, plan) => defeat.parts(game, plan),
  stops: (world, plan) => defeat.stops(world, plan),
  plea: ({ enemies }) =>
    `${enemies.join(' and ')} [ate my hat|has been at my beans|sings all night], and is waiting up ahead.`,

  planErrand(draft, ahead, random) {
    const { roster, sites, landscape, enemies } = draft;
    const { type } = random.pick(roster.enemies.filter((it) => !it.type.gait.isElusive));
    const quarry = planEnemy(draft, type, sites.takeNear(random.pick(ahead(landscape.battlegrounds))), true);
    enemies.push(quarry);
    return { enemies: [quarry.name] };
  },
});
