import { openArena } from '../../arena/arena';
import { Bout } from './rules/match';
import type { ArenaEvent } from './rules/arenaState';
import { seconds } from '../../engine/core/units';
import { PAUSE_BUTTONS } from '../../platform/input/bindings';
import { freshSeed, type Launch } from '../../platform/links/launch';
import { ArenaView } from './view/arenaView';
import type { Playing } from '../../play/director';
import type { Services } from '../../play/services';
import { TickClock } from '../../play/tickClock';
import { recordsFor, withResults } from '../../platform/storage/records';
import { ArenaHud } from './panels/arenaHud';
import { Helm, hintsFor } from './panels/arenaControls';
import { reportOf } from '../../ui/arena/report';
import { resultsPanel } from './panels/resultsPanel';
import { resultsMenu } from '../../ui/results';
import { showPause } from '../../ui/pause';
import { TouchControls } from '../../ui/touchControls';
import { ScreenScene } from '../../play/screenScene';

/** ms of each frame given to painting the floor. */
const PAINT_TIME = 40;

/** Ticks in which the player sees what happened before the results come. */
const LINGER = seconds(1.2);

export class ArenaScene extends ScreenScene implements Playing {
  private launch!: Launch;
  private bout!: Bout;
  private view!: ArenaView;
  private hud!: ArenaHud;
  private helm!: Helm;
  private touch!: TouchControls;
  private clock!: TickClock;
  /** The best length before this bout. */
  private best = 0;
  private isAssisted = false;
  private state: 'playing' | 'paused' | 'results' = 'playing';

  constructor(services: Services) {
    super('Arena', services);
  }

  get isReady(): boolean {
    return this.view.floor.isPainted;
  }

  get progress(): number {
    return Number(this.isReady);
  }

  create(launch: Launch): void {
    const { director, display, buttons, interruptions, keyNames, preferences } = this.services;
    director.playing = this;
    this.launch = launch;
    this.state = 'playing';
    this.bout = new Bout(openArena(launch.seed));
    this.measureAgainst(preferences.pace < 1);
    this.clock = new TickClock();
    this.view = new ArenaView(this, this.bout, display.scale, this.services.preferences);
    this.onRepaint(() => {
      this.view.destroy();
      this.view = new ArenaView(this, this.bout, display.scale, this.services.preferences);
    });
    this.helm = new Helm(buttons, this.lifetime);
    this.touch = new TouchControls(buttons, this.lifetime);
    this.hud = new ArenaHud(
      this.bout,
      () => hintsFor(keyNames),
      (id) => this.view.skinOf(id),
    );
    this.show(this.helm.element);
    this.show(this.hud.element);

    buttons.startAfresh();
    buttons.listen(
      ({ code, repeat }) => PAUSE_BUTTONS.includes(code) && !repeat && this.pause(),
      this.lifetime,
    );
    addEventListener('pagehide', () => this.saveBest(), { signal: this.lifetime });
    interruptions.addEventListener('interrupt', () => this.pause(), { signal: this.lifetime });
  }

  override update(_time: number, elapsed: number): void {
    const { preferences, isManual } = this.services;
    if (!this.isReady) this.view.floor.paint(PAINT_TIME);
    else if (!isManual) this.clock.advance(elapsed * preferences.pace, () => this.runTick());
    if (!this.isReady) return;
    this.view.draw(isManual ? 1 : this.clock.between);
    this.hud.update(this.best);
    this.touch.show(this.state === 'playing' && !this.bout.result ? ['TouchBoost', 'TouchPause'] : []);
  }

  step(): void {
    if (!this.bout.result) this.runTick();
    this.showResults();
  }

  report(): object {
    return { ...reportOf(this.bout), paused: this.state === 'paused' };
  }

  /** Says whether a tick was run. */
  private runTick(): boolean {
    const { bout, view } = this;
    if (this.state === 'paused') return false;
    const events = bout.tick(this.helm.read()).filter((event) => view.notices(event));
    view.tick(events);
    if (this.state === 'playing') for (const event of events) this.react(event);
    if (bout.result && bout.arena.tick >= bout.result.tick + LINGER) this.showResults();
    return true;
  }

  private react(event: ArenaEvent): void {
    const { speakers } = this.services;
    const { player } = this.bout;
    if (event.kind === 'death') {
      if (event.killer === player) this.hud.announceKill(event.who);
      speakers.play(event.who === player ? 'die' : event.killer === player ? 'cutOff' : 'burst');
    } else if (event.who === player) {
      speakers.play(event.kind === 'boost' ? 'boost' : event.pellet.worth > 1 ? 'gulp' : 'nibble');
    }
  }

  private pause(): void {
    const { services } = this;
    if (this.state !== 'playing' || this.bout.result) return;
    const quit = (): void => {
      this.bout.quit();
      this.showResults();
    };
    this.state = 'paused';
    this.saveBest();
    const question = { text: 'End this game?', yes: { label: 'End the game', choose: quit } };
    showPause(question, services, this.lifetime, () => {
      this.state = 'playing';
      if (services.preferences.pace < 1 && !this.isAssisted) this.measureAgainst(true);
    });
  }

  private measureAgainst(isAssisted: boolean): void {
    this.isAssisted = isAssisted;
    this.best = recordsFor(this.services.saveFile.read(), isAssisted).arena.bestLength;
  }

  private saveBest(): void {
    const { longest } = this.bout;
    if (longest > this.best)
      this.services.saveFile.update((save) =>
        withResults(save, { arena: { bestLength: longest } }, this.isAssisted),
      );
  }

  private showResults(): void {
    const { bout, launch, services } = this;
    const { director } = services;
    if (!bout.result || this.state === 'results') return;
    this.state = 'results';
    this.saveBest();
    const choices = [
      { label: 'Play again', choose: () => director.play(launch) },
      { label: 'New seed', choose: () => director.play({ ...launch, seed: freshSeed() }) },
    ];
    const menu = resultsMenu(choices, services, this.lifetime);
    this.show(resultsPanel(bout, bout.result, this.best, this.isAssisted, menu));
  }
}
