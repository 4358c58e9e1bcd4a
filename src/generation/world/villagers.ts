// Who lives in a world, what they do all day, and what they have to say.
import type { Place } from '../../engine/core/geometry';
import type { GearKind, Loot } from './furnishings';

/** One step of a villager's script, which starts again when it runs out. */
export type Step =
  | { kind: 'walk'; to: Place }
  | { kind: 'work' | 'rest'; ticks: number }
  /** Caged until all of these enemies are dead. */
  | { kind: 'captive'; guards: string[] };

/** What a hint claims: that such a thing is at this place. An item and an elite are also named. */
export interface Fact {
  about: 'secret' | 'lever' | 'plate' | 'ambush' | 'item' | 'elite' | 'vault';
  place: Place;
  name?: string;
}

export type Price = { kind: 'heldItem' } | { kind: GearKind; count: number };
export type Reward = { kind: 'boon' } | Omit<Loot, 'place'>;

/** What a villager does for the player once a talk is over. A deal is made only once. */
export type Favour =
  { kind: 'show' | 'lead'; place: Place } | { kind: 'deal'; reward: Reward; price?: Price };

export interface Reply {
  text: string;
  favour?: Favour;
  /** Without one, the talk is over. */
  answer?: Speech;
}

/** A talk is a tree, so it always ends. The first reply is the default, and never costs anything. */
export interface Speech {
  text: string;
  replies?: Reply[];
  fact?: Fact;
}

export interface VillagerPlan {
  name: string;
  /** As in "baker". */
  calling: string;
  home: Place;
  /** The ends of the ledge that they keep to, even when running from a fight. */
  beat: [Place, Place];
  script: Step[];
  talk: Speech;
  /** Said in place of the talk once their deal is made. */
  thanks?: string;
  /** Called out to a player who has not yet stopped for a word. */
  hail?: string;
  /** Lines that they and the next villager take turns at, while the player is near. */
  chat?: string[];
}
