import { boxOf, centreOf, distance, overlaps, padded } from '../core/geometry';
import { minBy } from '../core/lists';
import type { Game } from '../definitions';
import { talks } from './dialogue';
import type { Interaction } from './goal';
import { destinationOf, itemInReach } from './items';
import { fireTrigger } from './triggers';
import { vaultDoor } from './vault';

/** px beside it from which it can be worked, whichever way the player faces. */
const ARM = 24;

const SOURCES: readonly ((game: Game) => Interaction[])[] = [vaultDoor, levers, racks, talks];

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

/** A weapon that is swapped for another goes back on its rack, so both can be tried. */
function racks({ world, state: { player }, events }: Game): Interaction[] {
  return world.racks
    .filter(({ weapon }) => weapon.name !== player.weapon.name)
    .map(({ weapon, place }) => ({
      verb: 'take',
      box: boxOf(place),
      act() {
        Object.assign(player, { weapon, cut: 0, heave: 0, spentShots: 0 });
        events.push({ kind: 'arm', at: centreOf(player.body) });
      },
    }));
}
