import { DEFAULT_KEYS, inputBetween, type Action } from '../engine/core/input';
import { supplyWorld } from '../simulation/adventure/supply';
import type { Game } from '../engine/simulation/newGame';
import { tick } from '../engine/simulation/tick';

/** Keys, by their `KeyboardEvent.code`, and the ticks for which they are held. */
export interface KeyStep {
  keys: string[];
  ticks: number;
}

/** Plays a game without a page, and notes the keys so that a browser can play the same. */
export class Recording {
  readonly steps: KeyStep[] = [];
  private held: ReadonlySet<Action> = new Set();

  constructor(private readonly game: Game) {}

  /** Runs one tick with these actions down. */
  hold(held: ReadonlySet<Action>): void {
    tick(this.game, inputBetween(this.held, held));
    supplyWorld(this.game);
    this.held = held;

    const keys = [...held].map((action) => DEFAULT_KEYS[action]).sort();
    const last = this.steps.at(-1);
    if (last?.keys.join() === keys.join()) last.ticks++;
    else this.steps.push({ keys, ticks: 1 });
  }
}
