import type { RoutedWorld } from '../engine/world';
import { firstWorldOrder } from '../generation/world/nextWorld';
import { div } from '../platform/display/elements';
import { freshSeed } from '../platform/links/launch';
import { lastHeroOf } from '../platform/storage/progress';
import type { Playing } from '../play/director';
import { ScreenScene } from '../play/screenScene';
import type { Services } from '../play/services';
import { Showcase } from '../play/showcase';
import { mainMenu } from '../ui/mainMenu';
import { MenuPicks } from '../ui/menuPicks';
import { title } from '../ui/title';

export class MenuScene extends ScreenScene implements Playing {
  /** The Menu keeps its logo and its world from one opening to the next. */
  private seed = '';
  private world: Promise<RoutedWorld> | undefined;
  private showcase: Showcase | undefined;

  constructor(services: Services) {
    super('Menu', services);
  }

  get progress(): number {
    return this.showcase?.progress ?? 0;
  }

  get isReady(): boolean {
    return this.progress === 1;
  }

  create({ problem }: { problem: string | null }): void {
    this.seed ||= freshSeed();
    const column = div('main-menu', title(this.seed, ''));
    const { content, director, display, saveFile } = this.services;
    const hero = lastHeroOf(content, saveFile.read());
    director.playing = this;
    this.lifetime.addEventListener('abort', () => this.strike());
    display.spreadOverlay(this.lifetime);
    this.show(column);
    this.showMenu(column, problem, new MenuPicks(director.lastMode, hero.kind, content.heroes.kinds));
    this.onRepaint(() => void this.stage(this.seed));
    void this.stage(this.seed);
  }

  override update(_time: number, elapsed: number): void {
    this.showcase?.update(elapsed);
    if (!this.showcase?.isOver) return;
    this.world = undefined;
    void this.stage(freshSeed());
  }

  step(): void {
    // Its world is only for show, and takes no ticks from a script.
  }

  private showMenu(column: HTMLElement, problem: string | null, picks: MenuPicks): void {
    const page = new AbortController();
    this.lifetime.addEventListener('abort', () => page.abort(), { signal: page.signal });
    const rebuild = (): void => {
      page.abort();
      menu.remove();
      this.showMenu(column, null, picks);
    };
    const menu = mainMenu(problem, picks, rebuild, this.services, page.signal);
    column.append(menu);
  }

  /** Starts the world behind the Menu anew. If there is none yet, it is made from the seed. */
  private async stage(seed: string): Promise<void> {
    const { lifetime, services } = this;
    services.director.curtain.shut();
    this.strike();
    const world = await (this.world ??= services.worker.generate(
      firstWorldOrder(seed, 'adventure'),
      () => undefined,
    ));
    if (lifetime.aborted) return;
    this.strike();
    this.showcase = new Showcase(this, world, services);
  }

  private strike(): void {
    this.showcase?.destroy();
    this.showcase = undefined;
  }
}
