import { Random, stream } from '../../engine/core/random';
import { inventSeed } from '../../generation/world/names';
import type { Mode } from '../modes';
import { heroOf, type Suspended } from '../storage/suspendedGame';

/** A game to be started. */
export interface Launch {
  mode: Mode;
  seed: string;
  /** Whether the autopilot plays it. */
  watch?: boolean;
  /** How many of the Adventure's handicaps are on. */
  handicap?: number;
  /** Without one, it is the first. */
  hero?: string;
  /** The suspended game to go on with. */
  resume?: Suspended;
  /** Set if the page's address asked for it: whether that gave a seed, and the id of what was shown before a reload. */
  link?: { hasSeed: boolean; before: string | undefined };
}

/** The one place where chance enters the game. */
export function freshSeed(): string {
  return inventSeed(new Random(crypto.getRandomValues(new Uint32Array(4)).join()));
}

export function launchOf(resume: Suspended): Launch {
  return { mode: resume.mode, seed: resume.seed, hero: heroOf(resume), resume };
}

/** A date's Daily. Its seed picks one of the heroes' kinds, whoever is unlocked. */
export function dailyLaunch(seed: string, heroes: readonly string[]): Launch & { hero: string } {
  return { mode: 'daily', seed, hero: stream(seed, 'hero').pick(heroes) };
}
