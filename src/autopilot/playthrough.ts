import { type Action, DEFAULT_KEYS, inputBetween } from '../engine/core/input';
import { seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { hashOf } from '../engine/simulation/stateHash';
import { tick } from '../engine/simulation/tick';
import { supplyWorld } from '../generation/world/nextWorld';
import type { WorldContent } from '../generation/world/recipes';
import { Autopilot } from './autopilot';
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

/** Lets the autopilot play on from any state, until the game ends or `limit` more ticks have passed. `watch` is called before each. */
export function playToEnd(
  game: Game<WorldContent>,
  limit = TICK_LIMIT,
  skill?: Skill,
  watch?: () => void,
): Playthrough {
  const { state } = game;
  const autopilot = new Autopilot(game, skill);
  const recording = new Recording(game);
  for (let played = 0; played < limit && !state.outcome; played++) {
    watch?.();
    recording.hold(autopilot.keys());
  }
  return {
    won: state.outcome === 'won',
    hash: hashOf(state),
    ticks: state.tick,
    deaths: state.tally.deaths,
    steps: recording.steps,
  };
}

/** Keys, by their `KeyboardEvent.code`, and the ticks for which they are held. */
export interface KeyStep {
  keys: string[];
  ticks: number;
}

/** Plays a game without a page, and notes the keys so that a browser can play the same. */
export class Recording {
  readonly steps: KeyStep[] = [];
  private held: ReadonlySet<Action> = new Set();

  /** `makeWorld` may give worlds that are made already. */
  constructor(
    private readonly game: Game<WorldContent>,
    private readonly makeWorld?: Parameters<typeof supplyWorld>[1],
  ) {}

  /** Runs one tick with these actions down. */
  hold(held: ReadonlySet<Action>): void {
    tick(this.game, inputBetween(this.held, held));
    supplyWorld(this.game, this.makeWorld);
    this.held = held;

    const keys = [...held].map((action) => DEFAULT_KEYS[action]).sort();
    const last = this.steps.at(-1);
    if (last?.keys.join() === keys.join()) last.ticks++;
    else this.steps.push({ keys, ticks: 1 });
  }
}
