import { at } from '../../../../engine/core/lists';
import type { Random } from '../../../../engine/core/random';
import type { Draft } from '../../draft';
import type { Fact, Step, VillagerPlan } from '../../villagers';
import type { World } from '../../../../engine/world';
import type { Calling } from './smallTalk';
import type { Lines } from './talks';
import type { Home } from './homes';

/** A world while its villagers move in. */
export interface Village {
  draft: Draft;
  world: World;
  random: Random;
  callings: Calling[];
  /** What nobody tells yet. */
  facts: Fact[];
}

export function moveIn(
  { draft, world, callings }: Village,
  home: Home,
  script: Step[],
  linesOf: (calling: Calling) => Lines & Pick<VillagerPlan, 'chat'>,
): void {
  const calling = at(callings, world.villagers.length);
  world.villagers.push({
    name: draft.namer.next(),
    calling: calling.name,
    ...home,
    script,
    ...linesOf(calling),
  });
}
