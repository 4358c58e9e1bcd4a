import { Autopilot } from '../autopilot/autopilot';
import { type Action, type Input, inputBetween } from '../engine/core/input';
import type { Game } from '../engine/definitions';
import type { GameEvent } from '../engine/events';
import { tick } from '../engine/simulation/tick';
import type { RoutedWorld } from '../engine/world';
import type { WorldContent } from '../generation/world/recipes';
import { Trail } from '../objects/actors/ghost';
import type { Launch } from '../platform/links/launch';
import type { SaveFile } from '../platform/storage/saveFile';
import { Autosave } from './autosave';

export interface GhostLaunch extends Launch {
  /** The best attempt so far, on a retry. */
  ghost?: Trail;
}

/** One attempt at a game, through all its worlds to its Stats. The Intro has no launch. */
export class Session {
  paused = false;
  /** Whether it has run a tick since it was started or continued. */
  hasBegun = false;
  /** The worlds behind a camp's doors, which are made while the player shops. */
  nextWorlds: Promise<RoutedWorld>[] = [];
  readonly trail = new Trail();
  /** The autopilot's games are not kept. */
  readonly autosave: Autosave | null;
  private readonly autopilot: Autopilot | null;
  private autopilotKeys: ReadonlySet<Action> = new Set();

  constructor(
    readonly launch: GhostLaunch | null,
    readonly game: Game<WorldContent>,
    saveFile: SaveFile,
  ) {
    this.autopilot = launch?.watch ? new Autopilot(game) : null;
    this.autosave = launch && !launch.watch ? new Autosave(game, launch, saveFile) : null;
  }

  tick(keys: Input): GameEvent[] {
    const { autosave } = this;
    if (autosave) autosave.isSound = false;
    const events = tick(this.game, this.autopilot ? this.inputOf(this.autopilot) : keys);
    if (autosave) autosave.isSound = true;
    this.hasBegun = true;
    this.trail.record(this.game);
    autosave?.follow();
    return events;
  }

  private inputOf(autopilot: Autopilot): Input {
    const before = this.autopilotKeys;
    this.autopilotKeys = new Set(autopilot.keys());
    return inputBetween(before, this.autopilotKeys);
  }
}
