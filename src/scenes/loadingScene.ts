import { lerp } from '../engine/core/geometry';
import type { Game } from '../engine/definitions';
import { createGame, enterWorld } from '../engine/simulation/newGame';
import type { RoutedWorld } from '../engine/world';
import { firstBiome } from '../generation/world/firstBiome';
import {
  campAfter,
  firstWorldOrder,
  startGame,
  worldBehind,
  type WorldOrder,
  worldsAhead,
} from '../generation/world/nextWorld';
import type { WorldContent } from '../generation/world/recipes';
import { tileLook } from '../objects/looks';
import { paintFor } from '../platform/display/muralTexture';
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

  constructor(services: Services) {
    super('Loading', services);
  }

  create({ launch, session }: { launch: Launch; session?: Session }): void {
    const { director, buttons } = this.services;
    this.panel = loadingPanel(launch, this.services, session?.game.world.stage);
    this.panel.element.classList.toggle('between-worlds', !!session);
    this.show(this.panel.element);
    buttons.listen(
      ({ code }) => MENU_BUTTONS.back.includes(code) && !session && director.openMenu(),
      this.lifetime,
    );
    if (launch.mode === 'classic') this.expectScenery(launch.seed);
    void this.prepare(launch, session, this.lifetime);
  }

  override update(): void {
    const { director, sceneries } = this.services;
    if (!director.playing) {
      paintFor(PAINT_TIME, () => sceneries.nextAhead());
      return;
    }
    this.panel.report(lerp(GENERATION_SHARE, 1, director.playing.progress), 'Painting');
    if (director.playing.isReady && !director.curtain.isClosing) director.revealLevel();
  }

  /** Only Classic has to wait for its world. */
  private expectScenery(seed: string): void {
    const { content, looks, sceneries } = this.services;
    const biome = firstBiome(content, seed);
    if (biome) sceneries.expect([tileLook(looks, { seed, stage: 0 }, { index: 0, biome })]);
  }

  private async prepare(launch: Launch, underWay: Session | undefined, lifetime: AbortSignal): Promise<void> {
    const { director, worker, interruptions, saveFile } = this.services;
    let wasInterrupted = false;
    interruptions.addEventListener('interrupt', () => (wasInterrupted = true), { signal: lifetime });
    // A host page that hands its frame the focus takes it away for an instant first.
    addEventListener('focus', () => (wasInterrupted = false), { signal: lifetime });
    const game = underWay?.game ?? (await (launch.resume ? this.resume(launch.resume) : this.begin(launch)));
    await director.curtain.underWay();
    if (game?.state.awaitsWorld) enterWorld(game, await this.nextWorld(game, underWay));
    if (lifetime.aborted) return;
    if (!game) {
      director.openMenu('The suspended game is damaged, and cannot be continued. It is kept as it is.');
      return;
    }

    const session = underWay ?? new Session(launch, game, saveFile);
    // Until Loading is over, painting has better use for the processor.
    const revealed = new Promise((resolve) => lifetime.addEventListener('abort', resolve));
    session.nextWorlds = worldsAhead(game).map((order) =>
      revealed.then(() => worker.generate(order, () => undefined)),
    );
    // If one fails, that is told when it is needed.
    for (const world of session.nextWorlds) world.catch(() => undefined);
    director.prepareLevel({ session, wasInterrupted });
  }

  private async begin(launch: Launch): Promise<Game<WorldContent>> {
    const { content } = this.services;
    const [{ seed }, mode] = [launch, worldModeOf(launch.mode)];
    if (mode !== 'classic') return startGame(content, seed, mode, launch);
    return createGame(content, await this.generate(firstWorldOrder(seed, mode)), mode);
  }

  private async nextWorld(game: Game<WorldContent>, session?: Session): Promise<RoutedWorld> {
    const order = worldBehind(game);
    return order ? (session?.nextWorlds[order.door] ?? this.generate(order)) : campAfter(game);
  }

  private generate(order: WorldOrder): Promise<RoutedWorld> {
    const { panel } = this;
    return this.services.worker.generate(order, (done) =>
      panel.report(done * GENERATION_SHARE, 'Building the world'),
    );
  }

  private async resume(suspended: Suspended): Promise<Game<WorldContent> | null> {
    const { content, worker } = this.services;
    const world = savedWorldOf(content, suspended);
    return playableGame(content, suspended, { world, leaps: await worker.run(LEAPS_JOB, world) });
  }
}
