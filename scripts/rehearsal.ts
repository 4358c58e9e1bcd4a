import { Autopilot } from '../src/autopilot/autopilot';
import { type KeyStep, Recording } from '../src/autopilot/playthrough';
import { CONTENT } from '../src/content/content';
import { introWorld } from '../src/content/intro';
import { type Action, DEFAULT_KEYS } from '../src/engine/core/input';
import { keysOf } from '../src/engine/core/lists';
import { seconds } from '../src/engine/core/units';
import type { Game } from '../src/engine/definitions';
import { createGame } from '../src/engine/simulation/newGame';
import { hashOf } from '../src/engine/simulation/stateHash';
import { startGame } from '../src/generation/world/generate';
import { sharedWorld } from '../tests/support/sharedWorlds';

const PATIENCE = seconds(5 * 60);
const SEEDS_TRIED = 40;

/** Plays a game in Node and notes its keys, so that a browser can be led to any situation on any seed. */
export class Rehearsal {
  private readonly recording: Recording;

  constructor(readonly game: Game) {
    this.recording = new Recording(game);
  }

  /** The game that a link starts. An Adventure begins in its first camp. */
  static of({ seed, mode, hero }) {
    if (mode !== 'classic') return new Rehearsal(startGame(CONTENT, seed, mode, { hero }));
    return new Rehearsal(createGame(CONTENT, sharedWorld(seed, mode), mode));
  }

  /** An Adventure that starts in one of its worlds. */
  static ofStage(seed: string, stage: number, { door = 0, ...options } = {}) {
    return new Rehearsal(
      createGame(CONTENT, sharedWorld(seed, 'adventure', stage, door), 'adventure', options),
    );
  }

  static ofIntro() {
    return new Rehearsal(createGame(CONTENT, introWorld(), 'intro'));
  }

  /**
   * The first of the Classic seeds prefix1, prefix2 and so on for which a script comes off.
   * `from` skips those that are known to miss.
   */
  static firstThat(prefix: string, script: (rehearsal: Rehearsal) => boolean, from = 1) {
    for (let number = from; number < from + SEEDS_TRIED; number++) {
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
    for (let left = ticks; left > 0; left--) this.recording.hold(new Set(actions));
  }

  /** Plays steps that were noted before. */
  follow(steps: KeyStep[]) {
    for (const { keys, ticks } of steps)
      this.hold(
        keysOf(DEFAULT_KEYS).filter((action) => keys.includes(DEFAULT_KEYS[action])),
        ticks,
      );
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
    return this.recording.steps.splice(0);
  }

  private playUntil(condition, limit, keys) {
    for (let left = limit; !condition(this.game); left--) {
      if (left === 0 || this.game.state.outcome) return false;
      this.hold(keys());
    }
    return true;
  }
}
