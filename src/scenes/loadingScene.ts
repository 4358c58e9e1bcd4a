import { lerp } from '../engine/core/geometry';
import type { Game } from '../engine/definitions';
import { createGame, enterWorld, hasNextWorld } from '../engine/simulation/newGame';
import { firstBiome } from '../generation/world/firstBiome';
import { SceneryPreload } from '../objects/land/sceneryPreload';
import { tileLook } from '../objects/looks';
import { MENU_BUTTONS } from '../platform/input/bindings';
import type { Launch } from '../platform/links/launch';
import { worldModeOf } from '../platform/modes';
import { playableGame, savedWorldOf, type Suspended } from '../platform/storage/suspendedGame';
import { LEAPS_JOB } from '../platform/worker/jobs';
import { ScreenScene } from '../play/screenScene';
import type { Services } from '../play/services';
import { Session } from '../play/session';
import { loadingPanel } from '../ui/loadingPanel';

/** The share of the bar that generation takes. Painting takes the rest. */
const GENERATION_SHARE = 0.7;

/** ms of each frame given to painting while the Worker is busy. */
const PAINT_TIME = 30;

/** Comes before a game's first world, and between its worlds, for which it is given the session. */
export class LoadingScene extends ScreenScene {
  private panel!: ReturnType<typeof loadingPanel>;
  private sceneryPreload: SceneryPreload | undefined;

  constructor(services: Services) {
    super('Loading', services);
  }

  create({ launch, session }: { launch: Launch; session?: Session }): void {
    const { director, buttons } = this.services;
    this.panel = loadingPanel(launch, session?.game.world.stage);
    this.show(this.panel.element);
    buttons.listen(
      ({ code }) => MENU_BUTTONS.back.includes(code) && !session && director.openMenu(),
      this.lifetime,
    );
    // A suspended game may stand anywhere.
    this.sceneryPreload = launch.resume && !session ? undefined : this.preload(launch, session);
    this.lifetime.addEventListener('abort', () => (this.sceneryPreload = undefined));
    void this.prepare(launch, session, this.lifetime);
  }

  override update(): void {
    const { director } = this.services;
    this.sceneryPreload?.paint(PAINT_TIME);
    if (!director.playing) return;
    this.panel.report(lerp(GENERATION_SHARE, 1, director.playing.progress), 'Painting');
    if (director.playing.isReady) director.revealLevel();
  }

  private preload({ seed, mode }: Launch, underWay?: Session): SceneryPreload | undefined {
    const { content, looks, display } = this.services;
    const stage = underWay ? underWay.game.world.stage + 1 : 0;
    const biome = firstBiome(content, seed, worldModeOf(mode), stage);
    if (biome === undefined) return undefined;
    return new SceneryPreload(tileLook(looks, { seed, stage }, { index: 0, biome }), display.scale);
  }

  private async prepare(launch: Launch, underWay: Session | undefined, lifetime: AbortSignal): Promise<void> {
    const { director, worker, interruptions, saveFile } = this.services;
    const { panel } = this;
    let wasInterrupted = false;
    interruptions.addEventListener('interrupt', () => (wasInterrupted = true), { signal: lifetime });
    // A host page that hands its frame the focus takes it away for an instant first.
    addEventListener('focus', () => (wasInterrupted = false), { signal: lifetime });
    const make = (stage: number, isAwaited: boolean): ReturnType<typeof worker.generate> =>
      worker.generate({ seed: launch.seed, mode: worldModeOf(launch.mode), stage }, (done) => {
        if (isAwaited) panel.report(done * GENERATION_SHARE, 'Building the world');
      });

    const game =
      underWay?.game ??
      (launch.resume
        ? await this.resume(launch.resume)
        : createGame(this.services.content, await make(0, true), worldModeOf(launch.mode), launch.handicap));
    if (game?.state.awaitsWorld)
      enterWorld(game, await (underWay?.nextWorld ?? make(game.world.stage + 1, true)));
    if (lifetime.aborted) return;
    if (!game) {
      director.openMenu('The suspended game is damaged, and cannot be continued. It is kept as it is.');
      return;
    }

    const session = underWay ?? new Session(launch, game, saveFile);
    // Until Loading is over, painting has better use for the processor.
    const revealed = new Promise((resolve) => lifetime.addEventListener('abort', resolve));
    session.nextWorld = hasNextWorld(game) ? revealed.then(() => make(game.world.stage + 1, false)) : null;
    // If it fails, that is told when it is needed.
    session.nextWorld?.catch(() => undefined);
    director.prepareLevel({ session, sceneryPreload: this.sceneryPreload, wasInterrupted });
  }

  private async resume(suspended: Suspended): Promise<Game | null> {
    const { content, worker } = this.services;
    const world = savedWorldOf(content, suspended);
    return playableGame(content, suspended, { world, leaps: await worker.run(LEAPS_JOB, world) });
  }
}
