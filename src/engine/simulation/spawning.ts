// Actors as they are when a world begins.
import { hasHandicap } from '../../content/handicaps';
import { footOf, type Place } from '../core/geometry';
import type { NavMap } from '../navMap';
import { createBody } from '../physics/arcade';
import { createMover } from '../physics/movement';
import type { Actor, Enemy, Item, Player, Run } from '../state';
import type { EnemyPlan, ItemPlan } from '../world';

export const ITEM_SIZE = 20;

function whereabouts(place: Place, navMap: NavMap): Pick<Actor, 'tile' | 'safeGround'> {
  return { tile: navMap.tileAt(place).index, safeGround: place };
}

export function newPlayer(name: string, navMap: NavMap): Player {
  const { start } = navMap.tile(0);
  return {
    name,
    ...whereabouts(start, navMap),
    ...createMover(footOf(start)),
    wounds: 0,
    dead: false,
    sheltered: true,
    safeTicks: 0,
    cooldown: 0,
    attackBuffer: 0,
    resetTicks: 0,
    entrance: start,
    held: null,
    boons: [],
    bag: [],
    dash: { ticks: 0, cooldown: 0, ready: true, cut: [] },
    hasAirJump: true,
    gliding: false,
    bubbleTicks: 0,
  };
}

export function newEnemy(plan: EnemyPlan, navMap: NavMap, run: Run): Enemy {
  const health = plan.health + (hasHandicap({ run }, 'toughCrowd') ? 1 : 0);
  return {
    ...plan,
    ...whereabouts(plan.home, navMap),
    ...createMover(footOf(plan.home)),
    facing: -1,
    health,
    hp: health,
    seesPlayer: false,
    attack: null,
    flight: null,
    stroll: null,
    restTicks: 0,
    fatigue: 0,
    tired: false,
    hurtTicks: 0,
    strandedTicks: 0,
    aim: null,
    hasStolen: false,
    prize: null,
  };
}

export function newItem(plan: ItemPlan, navMap: NavMap): Item {
  const body = createBody(ITEM_SIZE, footOf(plan.home));
  return { ...plan, ...whereabouts(plan.home, navMap), body, strandedTicks: 0, boomerang: null };
}
