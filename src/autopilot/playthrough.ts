import { seconds } from '../engine/core/units';
import type { Game } from '../engine/simulation/newGame';
import { hashOf } from '../engine/simulation/stateHash';
import { Autopilot } from './autopilot';
import { Recording, type KeyStep } from './recording';
import type { Skill } from './skill';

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
  const recording = new Recording(game);
  for (let played = 0; played < limit && !state.outcome; played++) recording.hold(autopilot.keys());
  return {
    won: state.outcome === 'won',
    hash: hashOf(state),
    ticks: state.tick,
    deaths: state.tally.deaths,
    steps: recording.steps,
  };
}
