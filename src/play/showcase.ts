import type Phaser from 'phaser';
import { NO_INPUT } from '../engine/core/input';
import { seconds, VIEW } from '../engine/core/units';
import type { GameEvent } from '../engine/events';
import { createGame } from '../engine/simulation/newGame';
import type { RoutedWorld } from '../engine/world';
import { WorldView } from '../objects/worldView';
import { zoomIn, zoomOf } from '../objects/zoom';
import type { Services } from './services';
import { Session } from './session';
import { TickClock } from './tickClock';

/** ms of each frame given to painting. The Menu has to stay quick even while it waits. */
const PAINT_TIME = { ahead: 3, late: 14 };

/** px of the screen by which the hero is kept right of the middle, clear of the Menu. */
const ASIDE = 330;

/** Ticks that the hero is given to run into that place, before anyone looks. */
const RUN_UP = seconds(5);

/** A world that the autopilot plays without a sound or a word, behind the Menu. */
export class Showcase {
  private readonly session: Session;
  private readonly worldView: WorldView;
  private readonly clock = new TickClock();

  constructor(
    private readonly scene: Phaser.Scene,
    routed: RoutedWorld,
    private readonly services: Services,
  ) {
    const game = createGame(services.content, routed, 'adventure');
    this.session = new Session(
      { mode: 'adventure', seed: game.world.seed, watch: true },
      game,
      services.saveFile,
    );
    const { state } = game;
    const isInPlace = (): boolean => state.player.body.x > (VIEW.width / zoomOf(game)) * 0.75;
    while (state.tick < RUN_UP && !isInPlace()) this.tick();
    this.worldView = new WorldView(scene, game, services);
    this.worldView.isBare = true;
    this.lookAside();
  }

  get progress(): number {
    return this.worldView.progress;
  }

  get isOver(): boolean {
    const { awaitsWorld, outcome } = this.session.game.state;
    return awaitsWorld || outcome !== null;
  }

  update(elapsed: number): void {
    const { worldView, services } = this;
    const isMoving = !services.isManual && services.preferences.motion;
    if (this.progress < 1) worldView.tiles.paint(worldView.view, PAINT_TIME.late);
    else if (isMoving) worldView.tiles.paint(worldView.view, PAINT_TIME.ahead);
    if (isMoving) this.clock.advance(elapsed, () => this.progress === 1 && this.show(this.tick()));
    this.scene.cameras.main.setVisible(worldView.canBeShown);
    if (worldView.canBeShown) worldView.draw(isMoving ? this.clock.between : 1);
  }

  destroy(): void {
    this.worldView.destroy();
  }

  /** Talk and cut-scenes have nothing to show without their words, so they pass at once. */
  private tick(): GameEvent[] {
    const events = this.session.tick(NO_INPUT);
    while (this.session.game.state.interlude && !this.isOver) this.session.tick(NO_INPUT);
    return events;
  }

  private show(events: readonly GameEvent[]): boolean {
    this.worldView.tick(events);
    this.lookAside();
    return !this.isOver;
  }

  private lookAside(): void {
    this.worldView.camera.stopPanning();
    this.worldView.camera.panBy({ x: -ASIDE / zoomIn(this.worldView.view), y: 0 });
  }
}
