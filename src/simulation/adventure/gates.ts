import { centreOf, type Place } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import type { Deed } from '../../generation/world/furnishings';
import { Cell } from '../../engine/physics/blocks';
import type { Game } from '../../engine/simulation/newGame';
import { goalAt, type Goal } from '../../engine/simulation/goal';

/** A gate never shuts again, so it cannot cut the way. */
export function openGate({ state, world, blocks, events }: Game, gate: number): void {
  const area = at(world.gates, gate);
  state.gatesOpen[gate] = true;
  blocks.fill(area, Cell.Air);
  events.push({ kind: 'gateOpen', at: centreOf(state.player.body) });
}

/** The lever or plate to work first, if a shut gate bars a place. A gate bars all that is not to its left. */
export function switchToReach({ state, world }: Game, { column }: Place): Goal | undefined {
  const barsTheWay = (deed: Deed): boolean =>
    deed.kind === 'openGate' && !state.gatesOpen[deed.gate] && column >= at(world.gates, deed.gate).column;
  const trigger = world.triggers.find(({ script }) => script.some(({ deed }) => barsTheWay(deed)));
  return trigger && goalAt('operate', { column: trigger.area.column, row: trigger.area.row });
}
