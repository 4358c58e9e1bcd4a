import { boxOf, centreOf, type Place } from '../../core/geometry';
import { at } from '../../core/lists';
import { Cell } from '../../physics/blocks';
import type { Game } from '../game';
import type { Goal } from '../quests/part';

/** A gate never shuts again, so it cannot cut the way. */
export function openGate({ state, world, blocks, events }: Game, gate: number): void {
  const area = at(world.gates, gate);
  state.gatesOpen[gate] = true;
  blocks.fill(area, Cell.Air);
  events.push({ kind: 'gateOpen', at: centreOf(state.player.body) });
}

/** The switch that has to be worked before a place can be reached, if there is one. */
export function switchBefore({ state, world }: Game, place: Place): Goal | undefined {
  const gate = world.gates.findIndex(
    ({ column }, index) => !state.gatesOpen[index] && place.column >= column,
  );
  if (gate < 0) return undefined;
  const trigger = world.triggers.find(({ script }) =>
    script.some(({ deed }) => deed.kind === 'openGate' && deed.gate === gate),
  );
  if (!trigger) return undefined;
  const { column, row } = trigger.area;
  return { action: 'operate', place: { column, row }, at: centreOf(boxOf(trigger.area)) };
}
