// Actors as they are when a world begins.
import { footOf, type Place } from '../core/geometry';
import { at } from '../core/lists';
import type { Game } from '../definitions';
import type { NavMap } from '../navMap';
import { createBody } from '../physics/arcade';
import { createMover, createPlayerMover } from '../physics/movement';
import type { Actor, Enemy, Item, Player, Villager } from '../state';
import type { EnemyPlan, ItemPlan, VillagerPlan, Weapon } from '../world';

export const ITEM_SIZE = 20;

type Setting = Pick<Game, 'content' | 'navMap'>;

function standingAt(place: Place, navMap: NavMap): Pick<Actor, 'tile' | 'safeGround'> {
  return { tile: navMap.tileAt(place).index, safeGround: place };
}

export function newPlayer({ navMap }: Setting, name: string, weapon: Weapon): Player {
  const { start } = navMap.tile(0);
  return {
    name,
    ...standingAt(start, navMap),
    ...createPlayerMover(footOf(start)),
    wounds: 0,
    dead: false,
    sheltered: true,
    safeTicks: 0,
    cooldown: 0,
    attackBuffer: 0,
    cut: 0,
    readyTicks: 0,
    heave: 0,
    spentShots: 0,
    resetTicks: 0,
    entrance: start,
    held: null,
    weapon,
    boons: [],
    boonTimers: {},
    bag: [],
  };
}

export function newEnemy({ content, navMap }: Setting, plan: EnemyPlan): Enemy {
  // An object that begins with a spread gets a hidden class of its own in V8, which slows all code that meets it.
  return {
    hp: plan.health,
    ...plan,
    ...standingAt(plan.home, navMap),
    ...createMover(footOf(plan.home), content.enemies.get(plan.kind).size),
    facing: -1,
    move: 0,
    seesPlayer: false,
    attack: null,
    flight: null,
    stroll: null,
    restTicks: 0,
    hurtTicks: 0,
    strandedTicks: 0,
    hasStolen: false,
    prize: null,
    embers: 0,
    isHidden: false,
    burning: 0,
    frozen: 0,
    flung: null,
    memory: content.enemies.get(plan.kind).memory?.(),
  };
}

export function newItem({ navMap }: Setting, plan: ItemPlan): Item {
  const body = createBody(ITEM_SIZE, footOf(plan.home));
  return { body, ...plan, ...standingAt(plan.home, navMap), strandedTicks: 0, steering: null };
}

export function newVillager(
  { navMap }: Setting,
  { name, home, script }: VillagerPlan,
  index: number,
): Villager {
  return {
    name,
    index,
    ...standingAt(home, navMap),
    ...createMover(footOf(home)),
    facing: -1,
    doing: at(script, 0).kind,
    step: 0,
    stepTicks: 0,
    flight: null,
    strandedTicks: 0,
    leading: null,
    fright: null,
    chatTicks: 0,
    hushTicks: 0,
    hasTalked: false,
    hasDealt: false,
  };
}
