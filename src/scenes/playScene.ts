import type { Point } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import { range } from '../engine/core/lists';
import { seconds } from '../engine/core/units';
import { hitStopOf } from '../objects/effects/eventEffects';
import type { Frame } from '../objects/frame';
import { WorldView } from '../objects/worldView';
import { DEBUG_KEYS, PAUSE_BUTTONS } from '../platform/input/bindings';
import { watchMouse } from '../platform/input/mouse';
import type { Playing } from '../play/director';
import { soundOf } from '../play/foley';
import { ScreenScene } from '../play/screenScene';
import type { Session } from '../play/session';
import { TickClock } from '../play/tickClock';
import { Hud } from '../ui/hud/hud';
import { InterludePanels } from '../ui/interludes/interludePanels';
import type { Choice } from '../ui/menuList';
import { type PauseMenu, showPause } from '../ui/pause';
import { pauseSheet } from '../ui/pauseSheet';
import { DebugView } from './debugView';

/** ms of each frame given to painting: a little while the game runs, most while it waits for that. */
const PAINT_TIME = { ahead: 3, inScene: 9, late: 40 };

/** ms. The frame after such a long one paints nothing ahead, so that it can show at once what was missed. */
const HITCH = 45;

/** Ticks in which a win is enjoyed before the screen changes. */
const LINGER = seconds(1.3);

/** Runs a session's ticks and shows them: all that the Intro and the Level have in common. */
export abstract class PlayScene extends ScreenScene implements Playing {
  protected session!: Session;
  protected worldView!: WorldView;
  private hud!: Hud;
  private interludes!: InterludePanels;
  private debug!: DebugView;
  private clock!: TickClock;
  private wasHitch = false;
  private lingered = 0;
  private hasEnded = false;
  /** A player who is away, or coming back to the middle of a game, is waited for once Loading is over. */
  private isPausePending = false;

  protected abstract pauseMenu(): PauseMenu;

  /** Called once, when the game is over. */
  protected abstract finish(): void;

  protected drawExtras?(frame: Frame): void;

  get isReady(): boolean {
    return this.progress === 1;
  }

  get progress(): number {
    return this.worldView.progress;
  }

  get playerDrawnAt(): Point | null {
    return this.worldView.playerDrawnAt;
  }

  report(): object {
    return { view: this.worldView.view };
  }

  protected begin(session: Session): void {
    const { director, buttons, interruptions, isManual } = this.services;
    director.session = this.session = session;
    director.playing = this;
    this.clock = new TickClock();
    this.lingered = 0;
    this.hasEnded = false;
    this.isPausePending = !isManual && !session.hasBegun && !!session.launch?.resume;
    this.worldView = new WorldView(this, session.game, this.services);
    this.onRepaint(() => {
      this.worldView.destroy();
      this.worldView = new WorldView(this, session.game, this.services);
    });
    this.lifetime.addEventListener('abort', () => this.worldView.destroy());
    this.hud = new Hud(session, this.services, this.lifetime);
    this.debug = new DebugView(this.services);
    this.interludes = new InterludePanels(session.game, this.services);
    for (const { element } of [this.hud, this.interludes, this.debug]) this.show(element);

    if (!session.hasBegun) buttons.startAfresh();
    buttons.listen(({ code, repeat }) => {
      if (repeat) return;
      if (PAUSE_BUTTONS.includes(code)) this.pause();
      if (code === DEBUG_KEYS.toggle) this.debug.toggle();
    }, this.lifetime);
    watchMouse(
      buttons,
      () => !session.paused && !session.game.state.interlude && !session.game.state.outcome,
      this.lifetime,
    );
    interruptions.addEventListener('interrupt', () => this.pause(), { signal: this.lifetime });
  }

  /** The Level begins behind the Loading screen, where it only paints. */
  override update(_time: number, elapsed: number): void {
    const isLoading = this.services.director.screen === 'Loading';
    this.paintTerrain(elapsed);
    if (this.isPausePending) this.pause();
    if (!isLoading && !this.services.isManual) this.advance(elapsed);
    if (!this.lifetime.aborted) this.render(elapsed, isLoading);
  }

  private paintTerrain(elapsed: number): void {
    const { tiles, view } = this.worldView;
    const pace = this.session.game.state.interlude?.kind === 'cutscene' ? 'inScene' : 'ahead';
    const mayPaint = elapsed < HITCH || this.wasHitch;
    this.wasHitch = !mayPaint;
    if (!this.isReady) tiles.paint(view, PAINT_TIME.late, () => this.isReady);
    else if (mayPaint) tiles.paint(view, PAINT_TIME[pace]);
  }

  private advance(elapsed: number): void {
    const { preferences, detail } = this.services;
    if (this.isReady) this.worldView.detail = detail.after(elapsed);
    this.clock.advance(elapsed * preferences.pace, () => this.isReady && this.runTick());
  }

  private render(elapsed: number, isLoading: boolean): void {
    const { worldView, session } = this;
    const { director, isManual } = this.services;
    const isShown = isLoading
      ? this.isReady && !director.curtain.isClosing
      : this.isReady || worldView.canBeShown;
    this.cameras.main.setVisible(isShown);
    if (!isShown) return;
    if (this.debug.pan(worldView, elapsed)) this.markAssisted();
    worldView.draw(isManual || session.game.state.outcome ? 1 : this.clock.between, (frame) => {
      this.drawExtras?.(frame);
      this.debug.draw(frame, elapsed);
      this.hud.update(frame, director.screen);
      this.interludes.update(frame.view);
    });
  }

  step(): void {
    this.runTick();
    if (this.session.game.state.outcome) this.end();
  }

  /** Says whether a tick was run. */
  private runTick(): boolean {
    const { session, worldView, debug } = this;
    const { director, buttons, preferences, speakers, looks } = this.services;
    if (session.game.state.outcome) return this.linger();
    if (session.paused || debug.holdsGame) return false;

    director.beforeTick?.();
    if (debug.isOpen || preferences.isAssisting) this.markAssisted();
    session.game.isInvincible = preferences.settings.invincible && !session.launch?.watch;
    const scheme = session.game.state.interlude ? 'pointing' : 'moving';
    const events = session.tick(buttons.read(scheme, debug.takenKeys));
    worldView.tick(events);
    const noticed = events.filter((event) => worldView.notices(event));
    const stop = hitStopOf(noticed, session.game.state.player, looks);
    if (stop > 0) this.clock.stop(stop);
    for (const event of noticed) {
      const sound = soundOf(event, looks);
      if (sound) speakers.play(sound, event.kind === 'link' ? event.links - 1 : 0);
    }
    if (session.game.state.awaitsWorld) director.travel(session);
    return !this.lifetime.aborted;
  }

  /** It is saved at once, or closing the page the hard way would wipe the mark. */
  private markAssisted(): void {
    const { autosave } = this.session;
    if (!autosave || autosave.isAssisted) return;
    autosave.isAssisted = true;
    autosave.save();
  }

  private linger(): boolean {
    this.worldView.tick([]);
    if (++this.lingered >= LINGER) this.end();
    return !this.lifetime.aborted;
  }

  protected end(): void {
    if (this.hasEnded) return;
    this.hasEnded = true;
    this.debug.close();
    this.finish();
  }

  protected pause(): void {
    const { session, services } = this;
    this.isPausePending = services.director.screen === 'Loading';
    if (session.paused || session.game.state.outcome || this.isPausePending) return;
    session.paused = true;
    const menu = this.pauseMenu();
    const { game, launch } = session;
    const build = launch && game.rules.isAdventure ? pauseSheet(game, services) : undefined;
    showPause(
      {
        ...menu,
        sheet: build?.sheet,
        rows: (close) => [...menu.rows(close), !!build && build.row, this.wayBack()],
      },
      services,
      this.lifetime,
      () => (session.paused = false),
    );
  }

  /** A touch screen has no button for going back. */
  private wayBack(): Choice | false {
    const { buttons } = this.services;
    const { game, launch } = this.session;
    if (buttons.device !== 'touch' || launch?.watch || game.state.interlude) return false;
    const choose = (): void => buttons.perform(...range(game.rules.resetHold).map((): Action => 'reset'));
    return { label: 'Go back a little', choose };
  }
}
