import { Autopilot } from '../src/autopilot/autopilot';
import { DEFAULT_KEYS, inputBetween, type Action } from '../src/core/input';
import { seconds } from '../src/core/units';
import { generateWorld } from '../src/generation/world/generate';
import { introWorld } from '../src/generation/world/intro';
import { supplyWorld } from '../src/simulation/adventure/supply';
import { createGame, type Game } from '../src/simulation/game';
import { hashOf } from '../src/simulation/snapshot';
import { tick } from '../src/simulation/tick';

const PATIENCE = seconds(5 * 60);
const SEEDS_TRIED = 40;

/** Plays a game in Node and notes its keys, so that a browser can be led to any situation on any seed. */
export class Rehearsal {
  private held: ReadonlySet<Action> = new Set();
  private steps = [];

  constructor(readonly game: Game) {}

  static of({ seed, mode }) {
    return new Rehearsal(createGame(generateWorld(seed, mode), mode));
  }

  static ofIntro() {
    return new Rehearsal(createGame(introWorld(), 'intro'));
  }

  /** The first of the Classic seeds prefix1, prefix2 and so on for which a script comes off. */
  static firstThat(prefix: string, script: (rehearsal: Rehearsal) => boolean) {
    for (let number = 1; number <= SEEDS_TRIED; number++) {
      const link = { seed: prefix + number, mode: 'classic' };
      const rehearsal = Rehearsal.of(link);
      if (script(rehearsal)) return { link, rehearsal };
    }
    throw new Error(`The script came off on none of ${SEEDS_TRIED} seeds`);
  }

  get hash() {
    return hashOf(this.game.state);
  }

  hold(actions: Iterable<Action>, ticks = 1) {
    for (let left = ticks; left > 0; left--) {
      const held = new Set(actions);
      tick(this.game, inputBetween(this.held, held));
      supplyWorld(this.game);
      this.held = held;
      const keys = [...held].map((action) => DEFAULT_KEYS[action]).sort();
      const last = this.steps.at(-1);
      if (last?.keys.join() === keys.join()) last.ticks++;
      else this.steps.push({ keys, ticks: 1 });
    }
  }

  autopilotFor(ticks: number) {
    this.autopilotUntil(() => false, ticks);
  }

  /** Asks the condition once before each tick, and says whether it came to hold. */
  autopilotUntil(condition: (game: Game) => unknown, limit = PATIENCE) {
    const autopilot = new Autopilot(this.game);
    return this.playUntil(condition, limit, () => autopilot.keys());
  }

  standUntil(condition: (game: Game) => unknown, limit = PATIENCE) {
    return this.playUntil(condition, limit, () => []);
  }

  /** The steps since the last call, as `randio solve` prints them. */
  takeSteps() {
    return this.steps.splice(0);
  }

  private playUntil(condition, limit, keys) {
    for (let left = limit; !condition(this.game); left--) {
      if (left === 0 || this.game.state.outcome) return false;
      this.hold(keys());
    }
    return true;
  }
}
