import { boxOf, centreOf, overlaps } from '../core/geometry';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { EnemyPlan } from '../world';
import { newEnemy } from './spawning';
import type { Game } from './newGame';
import { after } from './schedule';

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

export function letLoose({ state, atlas, events }: Game, plan: EnemyPlan): void {
  const enemy = newEnemy(plan, atlas, state.run);
  enemy.attack = { phase: 'recover', ticks: ARRIVAL };
  state.enemies.push(enemy);
  events.push({ kind: 'appear', at: centreOf(enemy.body) });
}
