import { lerp } from '../core/geometry';
import { PAUSE_KEY } from '../input/bindings';
import { worldModeOf, type Launch } from '../launch/launch';
import type { Services } from '../play/services';
import { Session } from '../play/session';
import { loadingPanel } from '../ui/loadingPanel';
import { ScreenScene } from './screenScene';

/** The share of the bar that generation takes. Painting takes the rest. */
const GENERATION_SHARE = 0.7;

export class LoadingScene extends ScreenScene {
  private panel!: ReturnType<typeof loadingPanel>;

  constructor(services: Services) {
    super('Loading', services);
  }

  create(launch: Launch): void {
    const { director, generator, keyboard } = this.services;
    const { lifetime } = this;
    const panel = (this.panel = loadingPanel(launch));
    this.show(panel.element);
    keyboard.listen(({ code }) => code === PAUSE_KEY && director.openMenu(), lifetime);

    const order = { seed: launch.seed, mode: worldModeOf(launch.mode) };
    void generator
      .generate(order, (done) => panel.report(done * GENERATION_SHARE, 'Building the world'))
      .then((world) => lifetime.aborted || director.prepareLevel(new Session(launch, world)));
  }

  override update(): void {
    const { director } = this.services;
    if (!director.playing) return;
    this.panel.report(lerp(GENERATION_SHARE, 1, director.playing.progress), 'Painting');
    if (director.playing.isReady) director.revealLevel();
  }
}
