import { Autopilot } from '../src/autopilot/autopilot';
import { type KeyStep, Recording } from '../src/autopilot/playthrough';
import { CONTENT } from '../src/content/content';
import { introWorld } from '../src/content/intro';
import { footOf, type Place } from '../src/engine/core/geometry';
import { type Action, DEFAULT_KEYS } from '../src/engine/core/input';
import { keysOf } from '../src/engine/core/lists';
import { seconds } from '../src/engine/core/units';
import type { Game } from '../src/engine/definitions';
import { createGame, enterWorld } from '../src/engine/simulation/newGame';
import { hashOf } from '../src/engine/simulation/stateHash';
import type { Run } from '../src/engine/state';
import { type Itinerary, itineraryOf } from '../src/generation/world/itinerary';
import { campAfter, startGame } from '../src/generation/world/nextWorld';
import { suspend } from '../src/platform/storage/suspendedGame';
import { ADVENTURE_WORLDS, resumed } from '../tests/support/content';
import { sharedOrder, sharedWorld } from '../tests/support/sharedWorlds';

const PATIENCE = seconds(5 * 60);
const SEEDS_TRIED = 40;

/** px from a place within which a walk to it ends. */
const THERE = 8;

/** Plays a game in Node and notes its keys, so that a browser can be led to any situation on any seed. */
export class Rehearsal {
  private readonly recording: Recording;

  constructor(readonly game: Game) {
    this.recording = new Recording(game, sharedOrder);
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

  /** The earliest world of the seeds prefix1, prefix2 and so on that has what is wanted. Only that one is generated. */
  static ofWorldWith(prefix: string, isWanted: (itinerary: Itinerary) => boolean) {
    for (let stage = 0; stage < ADVENTURE_WORLDS; stage++)
      for (let number = 1; number <= SEEDS_TRIED; number++)
        if (isWanted(itineraryOf(CONTENT, prefix + number, stage)))
          return Rehearsal.ofStage(prefix + number, stage);
    throw new Error(`None of ${SEEDS_TRIED} seeds has such a world`);
  }

  /** An Adventure that starts in the camp after one of its worlds. */
  static ofCamp(seed: string, after: number, run: Partial<Run> = {}) {
    const game = startGame(CONTENT, seed, 'adventure');
    Object.assign(game.state.run, run);
    enterWorld(game, campAfter({ ...game, world: { ...game.world, stage: after } }));
    return new Rehearsal(game);
  }

  /** A game as a page has it that got it by way of a save. */
  static ofSaved(game: Game) {
    return new Rehearsal(resumed(suspend(game, game.mode)));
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

  /** Presses a key and lets it go, with others held all the while. */
  tap(action: Action, rest = 1, held: Action[] = []) {
    this.hold([action, ...held]);
    this.hold(held, rest);
  }

  /** Walks along a level floor, and comes to rest. */
  walkTo(place: Place) {
    const { body } = this.game.state.player;
    const gap = () => footOf(place).x - body.center.x;
    const isThere = () => Math.abs(gap()) < THERE && body.velocity.x === 0;
    const keys = () => (Math.abs(gap()) < THERE ? [] : [gap() > 0 ? 'right' : 'left']);
    if (!this.playUntil(isThere, PATIENCE, keys)) throw new Error('The walk never ended');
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
