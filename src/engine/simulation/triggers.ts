import { boxOf, centreOf, overlaps, type Place } from '../core/geometry';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Game, Goal } from '../definitions';
import { Cell } from '../physics/blocks';
import type { Deed, EnemyPlan } from '../world';
import { goalAt } from './goal';
import { after } from './schedule';
import { newEnemy } from './spawning';

/** An ambusher takes this long to gather itself, so that none attacks out of nowhere. */
const ARRIVAL = seconds(0.7);

export function fireTrigger({ state, world, events }: Game, index: number): void {
  const { by, area, script } = at(world.triggers, index);
  state.triggersFired[index] = true;
  for (const step of script) after(state, step.after, step.deed);
  if (by !== 'area') events.push({ kind: 'switch', at: centreOf(boxOf(area)) });
  if (script.some(({ deed }) => deed.kind === 'ambush'))
    events.push({ kind: 'ambush', at: centreOf(state.player.body) });
}

/** Fires the plates and areas that the player is in. Levers wait for the use key. */
export function updateTriggers(game: Game): void {
  const { player, triggersFired } = game.state;
  game.world.triggers.forEach(({ by, area }, index) => {
    const isWorked = by === 'area' || (by === 'plate' && player.grounded);
    if (isWorked && !triggersFired[index] && !player.dead && overlaps(player.body, boxOf(area)))
      fireTrigger(game, index);
  });
}

export function letLoose(game: Game, plan: EnemyPlan): void {
  const { state, events } = game;
  const enemy = newEnemy(game, plan);
  enemy.attack = { phase: 'recover', ticks: ARRIVAL, aim: centreOf(state.player.body), struck: [] };
  state.enemies = [...state.enemies, enemy];
  events.push({ kind: 'appear', at: centreOf(enemy.body) });
}

/** A gate never shuts again, so it cannot cut the way. */
export function openGate({ state, world, blocks, events }: Game, gate: number): void {
  const area = at(world.gates, gate);
  state.gatesOpen[gate] = true;
  blocks.fill(area, Cell.Air);
  events.push({ kind: 'gateOpen', at: centreOf(state.player.body) });
}

/** The lever or plate to work first, if a shut gate bars a place. */
export function switchToReach({ state, world, navMap }: Game, place: Place): Goal | undefined {
  const barsTheWay = (deed: Deed): boolean =>
    deed.kind === 'openGate' &&
    !state.gatesOpen[deed.gate] &&
    navMap.isBeyond(at(world.gates, deed.gate), place);
  const trigger = world.triggers.find(({ script }) => script.some(({ deed }) => barsTheWay(deed)));
  return trigger && goalAt('operate', { column: trigger.area.column, row: trigger.area.row });
}
