import { stream } from '../core/random';
import { lookOf } from '../generation/art/look';
import { sceneryOf } from '../generation/art/scenery';
import { surfaceBiomes } from '../generation/world/surface';
import { freshSeed } from '../launch/launch';
import { Depth } from '../objects/depths';
import { Scenery } from '../objects/scenery';
import type { Services } from '../play/services';
import { div } from '../ui/elements';
import { mainMenu } from '../ui/mainMenu';
import { recordsPanel } from '../ui/recordsPanel';
import { ScreenScene } from './screenScene';

/** px/ms at which the scenery drifts by. */
const DRIFT = 0.06;
const GROWTH_TIME = 900;
const PAINT_TIME = 12;

export class MenuScene extends ScreenScene {
  /** The Menu keeps its scenery for a whole visit. */
  private readonly seed = freshSeed();
  private scenery!: Scenery;
  private painting!: Generator<void, void>;
  private shownFor = 0;
  private page = new AbortController();

  constructor(services: Services) {
    super('Menu', services);
  }

  create({ problem }: { problem: string | null }): void {
    this.showMenu(problem);
    this.startPainting();
    this.onRepaint(() => {
      this.scenery.destroy();
      this.startPainting();
    });
  }

  override update(_time: number, elapsed: number): void {
    const deadline = performance.now() + PAINT_TIME;
    while (!this.painting.next().done) if (performance.now() > deadline) return;
    this.shownFor += elapsed;
    const growth = Math.min(1, this.shownFor / GROWTH_TIME);
    this.scenery.show({ offset: { x: this.shownFor * DRIFT, y: 0 }, depth: Depth.Scenery, growth });
  }

  private showMenu(problem: string | null): void {
    this.turnTo((page) => mainMenu(problem, () => this.showRecords(), this.services, page));
  }

  private showRecords(): void {
    this.turnTo((page) =>
      div(
        'main-menu',
        recordsPanel(this.services, () => this.showMenu(null), page),
      ),
    );
  }

  /** Replaces the page that is shown over the scenery. */
  private turnTo(build: (page: AbortSignal) => HTMLElement): void {
    this.page.abort();
    const page = (this.page = new AbortController());
    this.lifetime.addEventListener('abort', () => page.abort(), { signal: page.signal });
    this.show(build(page.signal), page.signal);
  }

  private startPainting(): void {
    const [biome = 'city'] = surfaceBiomes(stream(this.seed, 'menu'), 1);
    this.scenery = new Scenery(
      this,
      sceneryOf(lookOf(this.seed, { index: 0, biome })),
      this.services.display.scale,
    );
    this.painting = this.scenery.paint();
    this.shownFor = 0;
  }
}
