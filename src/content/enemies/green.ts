import { contains, distance, footOf, type Place, sideOf } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineEnemy, type Game } from '../../engine/definitions';
import { feetOf } from '../../engine/physics/arcade';
import type { Spot } from '../../engine/routes/routes';
import { follow, type Intent, STAND } from '../../engine/simulation/pathFollowing';
import type { Enemy } from '../../engine/state';
import { walk } from '../traits/walks';
import { trySteal } from './parcelTheft';

const FLEE_SPEED = 7 * BLOCK;
const STAMINA = seconds(3);
/** Ticks of fatigue that one tick of rest takes away. */
const RECOVERY = 1.25;

export interface Breath {
  /** Ticks of fleeing that have not been slept off. */
  fatigue: number;
  isTired: boolean;
}

/** Flees, until it is cornered or out of breath. It stays in its home tile, and steals deliveries. */
export const green = defineEnemy({
  kind: 'green',
  traits: ['walks'],
  temper: 'timid',
  memory: (): Breath => ({ fatigue: 0, isTired: false }),
  update(_, { seesPlayer, memory: breath }) {
    const isFleeing = seesPlayer && !breath.isTired;
    breath.fatigue = isFleeing ? breath.fatigue + 1 : Math.max(0, breath.fatigue - RECOVERY);
    breath.isTired = breath.fatigue >= STAMINA || (breath.isTired && breath.fatigue > 0);
  },
  gait: walk<Breath>((game, enemy, spot) => {
    if (enemy.memory.isTired) return STAND;
    const theft = trySteal(game, enemy, spot);
    // It makes off with its prize on a fresh breath.
    if (theft && enemy.prize) enemy.memory.fatigue = 0;
    return theft ?? flee(game, enemy, spot);
  }),
});

function flee({ state, navMap }: Game, enemy: Enemy, spot: Spot): Intent {
  const threat = feetOf(state.player.body);
  const gain = (to: Place): number => distance(footOf(to), threat) - distance(footOf(spot), threat);
  const home = navMap.tileAt(enemy.home);
  const ways = spot.out.filter(({ to }) => gain(to) > 0 && navMap.isSafe(to) && contains(home, to));
  const link = minBy(ways, ({ to, ticks }) => -gain(to) / ticks);
  if (link) return follow(enemy, link, FLEE_SPEED);
  enemy.facing = sideOf(threat.x - enemy.body.center.x);
  return STAND;
}
