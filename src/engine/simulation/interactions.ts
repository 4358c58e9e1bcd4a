import { boxOf, centreOf, distance, overlaps, padded } from '../core/geometry';
import { minBy } from '../core/lists';
import type { Game } from '../definitions';
import { deals } from './deals';
import { talks } from './dialogue';
import type { Interaction } from './goal';
import { destinationOf, itemInReach } from './items';
import { fireTrigger } from './triggers';

/** px beside it from which it can be worked, whichever way the player faces. */
const ARM = 24;

const SOURCES: readonly ((game: Game) => Interaction[])[] = [deals, levers, talks];

/** What the use key would work now, if anything. Picking up and delivering come first, and putting down last. */
export function interactionAt(game: Game): Interaction | undefined {
  const { body, held, dead } = game.state.player;
  const zone = held && destinationOf(game, held);
  if (dead || (!held && itemInReach(game)) || (zone && overlaps(body, boxOf(zone)))) return undefined;
  const inReach = SOURCES.flatMap((source) => source(game)).filter(({ box }) =>
    overlaps(body, padded(box, ARM, 0)),
  );
  return minBy(inReach, ({ box }) => distance(centreOf(box), body.center));
}

function levers(game: Game): Interaction[] {
  return game.world.triggers.flatMap(({ by, area }, index) =>
    by === 'lever' && !game.state.triggersFired[index]
      ? { verb: 'pull', box: boxOf(area), act: () => fireTrigger(game, index) }
      : [],
  );
}
