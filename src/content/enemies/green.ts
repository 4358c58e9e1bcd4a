import { contains, distance, footOf, sideOf, type Place } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import { feetOf } from '../../engine/physics/arcade';
import { lunging } from '../../engine/simulation/attacks';
import { follow, STAND } from '../../engine/simulation/pathFollowing';
import { trySteal } from '../traits/steal';
import type { Species } from '../traits/walk';

const FLEE_SPEED = 7 * BLOCK;
const STAMINA = seconds(3);
/** Ticks of fatigue that one tick of rest takes away. */
const RECOVERY = 1.25;

/** Flees, until it is cornered or out of breath. It stays in its home tile. */
export const green: Species = {
  // It never winds one up.
  attack: lunging(0),

  live(enemy) {
    const isFleeing = enemy.seesPlayer && !enemy.tired;
    enemy.fatigue = isFleeing ? enemy.fatigue + 1 : Math.max(0, enemy.fatigue - RECOVERY);
    enemy.tired = enemy.fatigue >= STAMINA || (enemy.tired && enemy.fatigue > 0);
  },

  react(game, enemy, spot) {
    if (enemy.tired) return STAND;
    const theft = trySteal(game, enemy, spot);
    if (theft) return theft;

    const { state, navMap } = game;
    const threat = feetOf(state.player.body);
    const gain = (to: Place): number => distance(footOf(to), threat) - distance(footOf(spot), threat);
    const home = navMap.tileAt(enemy.home);
    const ways = spot.out.filter(({ to }) => gain(to) > 0 && navMap.isSafe(to) && contains(home, to));
    const link = minBy(ways, ({ to, ticks }) => -gain(to) / ticks);
    if (link) return follow(enemy, link, FLEE_SPEED);
    enemy.facing = sideOf(threat.x - enemy.body.center.x);
    return STAND;
  },
};
