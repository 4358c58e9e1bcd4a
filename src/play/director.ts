import type Phaser from 'phaser';
import type { Point } from '../engine/core/geometry';
import type { SceneryCache } from '../objects/land/sceneryCache';
import type { AddressBar } from '../platform/links/addressBar';
import type { Launch } from '../platform/links/launch';
import { MAIN_MODE, OWN_SCREENS } from '../platform/modes';
import type { Curtain } from './curtain';
import type { GhostLaunch, Session } from './session';

export type Screen = 'Intro' | 'Menu' | 'Loading' | 'Level' | 'Stats' | 'Puzzle' | 'Arena';

/** What the automation needs of a scene in which a game is played or shown. */
export interface Playing {
  /** Whether everything in view is painted. */
  readonly isReady: boolean;
  /** The share of it that is. */
  readonly progress: number;
  readonly playerDrawnAt?: Point | null;
  /** Runs one tick, if the game is not standing still. */
  step(): void;
  /** What it adds to `randio.state()`, or puts in place of the usual. */
  report?(): object;
}

/** What Loading gives the Level. */
export interface Handover {
  session: Session;
  /** Whether the player went away while the world was being made, and has not come back. */
  wasInterrupted: boolean;
}

/** Moves between the screens. A change is made at once, so whoever asks next sees where it led. */
export class Director {
  screen: Screen = 'Loading';
  /** The game that is loading, being played, or shown on Stats. */
  launch: Launch | null = null;
  /** Of the last game that was started. The Menu opens on it. */
  lastMode = MAIN_MODE;
  session: Session | null = null;
  playing: Playing | null = null;
  /** A script's, by way of `randio.beforeEachTick`. */
  beforeTick: (() => void) | null = null;

  constructor(
    private readonly scenes: Phaser.Scenes.SceneManager,
    readonly curtain: Curtain,
    private readonly addressBar: AddressBar,
    private readonly sceneries: SceneryCache,
  ) {}

  /** To be called on every frame. */
  update(): void {
    if (this.screen === 'Intro' || (this.screen !== 'Loading' && this.playing?.progress === 1))
      this.curtain.open();
  }

  openIntro(): void {
    this.cut('Intro', null);
  }

  openMenu(problem: string | null = null): void {
    this.cut('Menu', null, { problem });
  }

  play(launch: GhostLaunch): void {
    const screen = OWN_SCREENS[launch.mode];
    this.lastMode = launch.mode;
    this.cut(screen ?? 'Loading', launch, screen ? launch : { launch });
  }

  /** Says what is on screen, where that is more than was launched: `id` is that of its place in the save. */
  show(launch: Launch | null, id = launch?.resume?.id): void {
    this.launch = launch;
    this.addressBar.show(launch, id);
  }

  /** Goes through Loading to a game's next world. */
  travel(session: Session): void {
    const { launch } = session;
    this.curtain.close();
    this.change('Loading', launch, { launch, session });
    this.session = session;
    this.show(launch, session.autosave?.slot.id);
  }

  /** The Level paints its first tiles behind the Loading screen. */
  prepareLevel(handover: Handover): void {
    this.scenes.start('Level', handover);
  }

  revealLevel(): void {
    this.scenes.stop('Loading');
    this.screen = 'Level';
  }

  /** The world stays behind the Stats. */
  openStats(session: Session): void {
    this.screen = 'Stats';
    this.scenes.start('Stats', session);
  }

  private cut(screen: Screen, launch: Launch | null, data?: object): void {
    // A first visit's Intro grows in by itself.
    if (this.scenes.getScenes(true).length > 0 || screen !== 'Intro') this.curtain.shut();
    this.sceneries.expect([]);
    this.change(screen, launch, data);
  }

  private change(screen: Screen, launch: Launch | null, data?: object): void {
    for (const scene of this.scenes.getScenes(true)) this.scenes.stop(scene);
    this.screen = screen;
    this.show(launch);
    this.session = this.playing = null;
    this.scenes.start(screen, data);
  }
}
