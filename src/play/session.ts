import { Autopilot } from '../autopilot/autopilot';
import { inputBetween, type Action, type Input } from '../core/input';
import type { RoutedWorld } from '../generation/world/world';
import { worldModeOf, type Launch } from '../launch/launch';
import type { GameEvent } from '../simulation/events';
import { createGame, type Game } from '../simulation/game';
import { tick } from '../simulation/tick';

/** One attempt at a game, from its first tick to its Stats. The Intro has no launch. */
export class Session {
  readonly game: Game;
  paused = false;
  private readonly autopilot: Autopilot | null;
  private autopilotKeys: ReadonlySet<Action> = new Set();

  constructor(
    readonly launch: Launch | null,
    world: RoutedWorld,
  ) {
    this.game = createGame(world, launch ? worldModeOf(launch.mode) : 'intro');
    this.autopilot = launch?.watch ? new Autopilot(this.game) : null;
  }

  tick(keys: Input): GameEvent[] {
    if (!this.autopilot) return tick(this.game, keys);
    const before = this.autopilotKeys;
    this.autopilotKeys = new Set(this.autopilot.keys());
    return tick(this.game, inputBetween(before, this.autopilotKeys));
  }
}
