import { introWorld } from '../content/intro';
import { createGame } from '../engine/simulation/newGame';
import { plainScenery } from '../generation/art/scenery';
import { Depth } from '../objects/depths';
import type { Frame } from '../objects/frame';
import { ParallaxLayers } from '../objects/land/parallaxLayers';
import { tileLook } from '../objects/looks';
import { firstUnpainted, paintFor } from '../platform/display/muralTexture';
import { freshSeed, type Launch } from '../platform/links/launch';
import { MAIN_MODE } from '../platform/modes';
import type { Services } from '../play/services';
import { Session } from '../play/session';
import type { PauseMenu } from '../ui/pause';
import { title } from '../ui/title';
import { PlayScene } from './playScene';

/** ms in which the scenery grows in, once it is painted. */
const GROWTH_TIME = 1800;

/** px that the camera moves before the title has made way. */
const TITLE_REACH = 120;

export class IntroScene extends PlayScene {
  private plain!: ParallaxLayers;
  private title!: HTMLElement;
  private growth = 0;

  constructor(services: Services) {
    super('Intro', services);
  }

  create(): void {
    this.begin(
      new Session(null, createGame(this.services.content, introWorld(), 'intro'), this.services.saveFile),
    );
    this.growth = 0;
    this.title = title(this.session.game.world.seed, 'intro-title');
    this.show(this.title);
    this.paintPlain();
    this.onRepaint(() => {
      this.plain.destroy();
      this.paintPlain();
    });
    this.lifetime.addEventListener('abort', () => this.plain.destroy());
  }

  /** The player is under control as soon as there is ground to stand on. */
  override get isReady(): boolean {
    return this.growth < 1 ? this.worldView.tiles.hasTerrain(this.worldView.view) : super.isReady;
  }

  override update(time: number, elapsed: number): void {
    if (this.progress === 1) this.growth = Math.min(1, this.growth + elapsed / GROWTH_TIME);
    this.worldView.growth = this.growth;
    super.update(time, elapsed);
  }

  protected override drawExtras(frame: Frame): void {
    if (this.growth < 1) this.plain.draw(frame.sprites, { offset: { x: 0, y: 0 }, depth: Depth.Plain });
    this.title.classList.toggle('gone', frame.view.x > TITLE_REACH);
  }

  protected pauseMenu(): PauseMenu {
    return {
      question: 'Skip the Intro?',
      rows: () => [
        { label: 'Skip to the game', choose: () => this.end() },
        { label: 'Menu', choose: () => this.leave(null) },
      ],
    };
  }

  protected finish(): void {
    this.leave({ mode: MAIN_MODE, seed: freshSeed() });
  }

  /** It counts as seen once it is finished or skipped, so a reload does not lose it. */
  private leave(next: Launch | null): void {
    const { director, saveFile } = this.services;
    saveFile.update(() => ({ introSeen: true }));
    if (next) director.play(next);
    else director.openMenu();
  }

  private paintPlain(): void {
    const { world, navMap } = this.session.game;
    const { looks, display } = this.services;
    const sky = plainScenery(tileLook(looks, world, navMap.tile(0)));
    this.plain = new ParallaxLayers(display.backend, sky, display.scale);
    paintFor(Infinity, () => firstUnpainted(this.plain.murals));
  }
}
