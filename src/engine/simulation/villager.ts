import { footOf, type Place } from '../core/geometry';
import { at } from '../core/lists';
import type { NavMap } from '../navMap';
import { createMover, type Mover } from '../physics/movement';
import type { Flight } from '../routes/leap';
import type { Actor } from '../state';
import type { VillagerPlan } from '../world';
import type { Game } from './newGame';

export type Doing =
  'rest' | 'walk' | 'work' | 'captive' | 'flee' | 'cower' | 'lead' | 'beckon' | 'point' | 'chat';

/** Nothing strikes or shoves a villager. What they say stays in the world's plan of them. */
export interface Villager extends Actor, Mover {
  /** Among the world's villagers. */
  readonly index: number;
  doing: Doing;
  /** The step of the script, and the ticks spent on it. */
  step: number;
  stepTicks: number;
  flight: Flight | null;
  strandedTicks: number;
  /** Where they are taking the player, and the ticks for which they have shown it. */
  errand: { to: Place; ticks: number } | null;
  /** Where they are running to, and the ticks left of being afraid. */
  fright: { refuge: Place; ticks: number } | null;
  /** How far their chat has got. */
  chatTicks: number;
  /** Ticks after a talk in which the use key is free for other things. */
  hushTicks: number;
  hasTalked: boolean;
  hasDealt: boolean;
}

export function newVillager({ name, home, script }: VillagerPlan, index: number, navMap: NavMap): Villager {
  return {
    name,
    index,
    tile: navMap.tileAt(home).index,
    safeGround: home,
    ...createMover(footOf(home)),
    facing: -1,
    doing: at(script, 0).kind,
    step: 0,
    stepTicks: 0,
    flight: null,
    strandedTicks: 0,
    errand: null,
    fright: null,
    chatTicks: 0,
    hushTicks: 0,
    hasTalked: false,
    hasDealt: false,
  };
}

export function planOf({ world }: Game, { index }: Villager): VillagerPlan {
  return at(world.villagers, index);
}

/** Whether something is within so many px across, and on much the same level. */
export function isNear({ body }: Actor, other: Actor, across: number): boolean {
  return Math.abs(body.x - other.body.x) <= across && Math.abs(body.y - other.body.y) <= across / 2;
}
