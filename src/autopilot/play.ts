import { DEFAULT_KEYS, inputBetween, type Action } from '../core/input';
import { seconds } from '../core/units';
import { supplyWorld } from '../simulation/adventure/supply';
import type { Game } from '../simulation/game';
import { hashOf } from '../simulation/snapshot';
import { tick } from '../simulation/tick';
import { Autopilot } from './autopilot';
import type { Skill } from './skill';

/** Keys, by their `KeyboardEvent.code`, and the ticks for which they are held. */
export interface KeyStep {
  keys: string[];
  ticks: number;
}

export interface Playthrough {
  won: boolean;
  /** The hash, tick and deaths of the game as it ended. */
  hash: string;
  ticks: number;
  deaths: number;
  /** From where the autopilot took over, with no key down, to the last tick. */
  steps: KeyStep[];
}

/** Many times what the longest game takes. */
const TICK_LIMIT = seconds(40 * 60);

/** Lets the autopilot play on from any state, until the game ends or `limit` more ticks have passed. */
export function playToEnd(game: Game, limit = TICK_LIMIT, skill?: Skill): Playthrough {
  const { state } = game;
  const autopilot = new Autopilot(game, skill);
  const steps: KeyStep[] = [];
  let before: ReadonlySet<Action> = new Set();
  for (let played = 0; played < limit && !state.outcome; played++) {
    const held = autopilot.keys();
    tick(game, inputBetween(before, held));
    supplyWorld(game);
    record(steps, held);
    before = held;
  }
  return {
    won: state.outcome === 'won',
    hash: hashOf(state),
    ticks: state.tick,
    deaths: state.tally.deaths,
    steps,
  };
}

function record(steps: KeyStep[], held: ReadonlySet<Action>): void {
  const keys = [...held].map((action) => DEFAULT_KEYS[action]).sort();
  const last = steps.at(-1);
  if (last?.keys.join() === keys.join()) last.ticks++;
  else steps.push({ keys, ticks: 1 });
}
